"""Walls drawn as lines: with +--+, with underscores and pipes, or with box-drawing characters."""

import re
import unicodedata
from itertools import pairwise, product

import numpy as np

from ratmaze.files.readers import walls
from ratmaze.files.readers.blocks import Block, consecutive, share_one_pair_of_markers
from ratmaze.files.readers.faults import Malformed, stray
from ratmaze.files.readers.lines import RULE, Line, SortedLines, merged
from ratmaze.files.readers.numbers import is_number_line
from ratmaze.files.readers.symbol_grid import MARKER_LETTERS, SymbolGrid
from ratmaze.files.readers.walls import EAST, NORTH, SOUTH, WEST, Flags
from ratmaze.i18n import tr
from ratmaze.maze.grid import Grid

FENCE = re.compile(r"(?=.*-)([+o])(?:(?:[- ]\1)++|(?:[- ]{2}\1)++|(?:[- ]{3}\1)++)")
UNDERSCORES = re.compile(r"[ .]*+[_|][ ._|]*+\s*")
BOX = re.compile("[─-╰╴-╿]")
NOT_BOX = re.compile(r"[^\s─-╰╴-╿]")
PITCHES = (4, 3, 2, 1)  # characters from post to post; the widest that fits is meant
ARM_NAMES = {"UP": NORTH, "RIGHT": EAST, "DOWN": SOUTH, "LEFT": WEST}
ARM_NAMES |= {"VERTICAL": NORTH | SOUTH, "HORIZONTAL": EAST | WEST}

ARMS = np.zeros(ord("╿") + 2, np.uint8)  # the ways that each box-drawing character points
for code in range(ord("─"), ord("╿") + 1):
    ARMS[code] = sum(ARM_NAMES.get(word, 0) for word in unicodedata.name(chr(code)).split())


def misfit(line: Line) -> Malformed:
    return Malformed(tr("this line does not fit the rest of the drawing"), line.number)


def find_fences(found: SortedLines) -> list[Block]:
    """A drawing ends where one line of posts follows another."""
    top = next((line for line in found.rows if not _may_part_drawings(line)), None)
    if not top or not (fence := FENCE.fullmatch(top.text.strip())):
        return []
    indent = top.text.index(fence[1])
    fences = {line.number for line in found.rows if line.text[indent : indent + 1] == fence[1]}
    pieces = [[top]]
    for line in found.rows[found.rows.index(top) + 1 :]:
        if pieces[-1][-1].number in fences:
            if line.number in fences:
                pieces.append([])
            elif _may_part_drawings(line) and line.text[: indent + 1].strip():
                continue
        pieces[-1].append(line)
    empty = {line.number: line for line in found.blanks if {line.number - 1, line.number + 1} <= fences}
    blocks = [[*pieces[0]]]
    for above, below in pairwise(pieces):
        between = [empty[number]] if (number := below[0].number - 1) in empty else []
        if FENCE.fullmatch(below[0].text.strip()) and _stand_apart(above, below, bool(between)):
            blocks.append([*below])
        else:
            blocks[-1] += between + below  # an empty line is a row of cells with no walls
    return blocks


def _may_part_drawings(line: Line) -> bool:
    return is_number_line(line) or bool(RULE.fullmatch(line.text))


def _stand_apart(above: Block, below: Block, may_be_one: bool) -> bool:
    """Two whole drawings. If one empty line parts them, they differ in width or meet wall to wall."""
    edges = [line.text.strip() for line in (above[-1], below[0])]
    are_walls = all(len(edge.split()) <= 2 for edge in edges) and not share_one_pair_of_markers(
        [above, below]
    )
    return min(len(above), len(below)) > 2 and (not may_be_one or len(edges[0]) != len(edges[1]) or are_walls)


def read_fences(block: Block) -> SymbolGrid:
    top = block[0].text.rstrip()
    fence = top.lstrip()
    post, indent, pitch = fence[0], len(top) - len(fence), fence.index(fence[0], 1)
    walls.check_cell_count(len(block) // 2, len(fence) // pitch)
    rows = []
    for number, line in enumerate(block):
        text = line.text[indent:].rstrip().ljust(len(fence))
        posts = text[::pitch]
        if len(text) > len(fence) or posts.strip("| " if number % 2 else post + "-| "):
            raise misfit(line)
        row = [""] * (2 * len(posts) - 1)
        row[::2] = posts.replace(post, "+")
        row[1::2] = [text[at + 1 : at + pitch].strip()[:1] or " " for at in range(0, len(text) - 1, pitch)]
        rows.append("".join(row))
    if len(rows) % 2 == 0 or len(rows) == 1:
        raise Malformed(tr("the drawing lacks a line"), block[-1].number)
    return walls.walled_grid(rows, [line.number for line in block], tr("a line drawing"), "+-|")


def find_underscores(found: SortedLines) -> list[Block]:
    drawn = [line for line in found.rows if UNDERSCORES.fullmatch(line.text)]
    blocks = [block for block in consecutive(drawn) if any("|" in line.text for line in block)]
    return blocks if blocks and "_" in blocks[0][0].text and "|" not in blocks[0][0].text else []


def read_underscores(block: Block) -> SymbolGrid:
    """A line is a row of cells, with their side walls and the walls beneath them."""
    characters = _canvas(block, np.arange(256, dtype=np.uint8))
    pipes, bars = characters == ord("|"), characters == ord("_")
    posts = np.flatnonzero(pipes.any(axis=0))
    left, right = int(posts[0]), int(posts[-1])
    if (outside := bars[:, :left].any(axis=1) | bars[:, right + 1 :].any(axis=1)).any():
        raise misfit(block[int(outside.argmax())])
    bars, pipes = bars[:, left : right + 1], pipes[:, left : right + 1]
    pitches = [pitch for pitch in PITCHES[:-1] if right > left and not ((posts - left) % pitch).any()]
    pitch = next((pitch for pitch in pitches if not _broken_walls(bars, pitch).any()), 0)
    if not pitch or pipes[0].any() or not bars[0, 1::pitch].any():
        raise _uneven(block)
    tiles = walls.tiles_between(bars[:, 1::pitch], pipes[1:, ::pitch])
    lines = [block[(row + 1) // 2].number for row in range(len(tiles))]
    return walls.walled_grid(walls.as_rows(tiles), lines, tr("a line drawing"))


def find_boxes(found: SortedLines) -> list[Block]:
    drawn = [line for line in merged(found.rows, found.prose) if BOX.search(line.unusual)]
    return [block for block in consecutive(drawn) if len(block) > 1]


def read_boxes(block: Block) -> SymbolGrid:
    """Rows of posts are on every line, or on every other line with the cells between them."""
    arms = _canvas(block, ARMS)
    drawn = np.flatnonzero(arms.any(axis=0))
    left, arms = int(drawn[0]), arms[:, drawn[0] : drawn[-1] + 1]
    if (arms[0] & NORTH).any():
        raise misfit(block[0])
    if (arms[-1] & SOUTH).any():
        raise Malformed(tr("the drawing lacks a line"), block[-1].number)
    for down, across in product((2, 1), PITCHES):
        level = _walls_along(arms[::down], across, EAST, WEST)
        upright = _walls_along(arms[:, ::across].T, down, SOUTH, NORTH)
        inside = (arms[1::2, offset::across].any() for offset in range(1, across) if down == 2)
        if level is not None and upright is not None and not any(inside):
            break
    else:
        raise _uneven(block)
    walls.check_cell_count(upright.shape[1], level.shape[1])
    tiles = walls.tiles_between(level, upright.T)
    for y, line in enumerate(block):
        for mark in NOT_BOX.finditer(line.text):
            x = mark.start() - left
            tile = 2 * y // down, 2 * (x // across) + (x % across > 0)
            if mark[0] not in MARKER_LETTERS or not 0 <= x < arms.shape[1] or tiles[tile] != walls.FLOOR:
                raise stray(mark[0], line.number)
            tiles[tile] = ord(mark[0])
    lines = [block[row * down // 2].number for row in range(len(tiles))]
    return walls.walled_grid(walls.as_rows(tiles), lines, tr("a line drawing"))


def _walls_along(arms: Grid, pitch: int, forward: int, back: int) -> Flags | None:
    """The walls from post to post in each row, or None if posts at this pitch do not explain the lines."""
    if arms.shape[1] == 1 or (arms.shape[1] - 1) % pitch:
        return None
    if pitch == 1:
        reaching = arms[:, :-1] & forward > 0
        return reaching if np.array_equal(reaching, arms[:, 1:] & back > 0) else None
    first = arms[:, 1::pitch]
    if _broken_walls(arms, pitch).any() or ((first != 0) & (first != forward | back)).any():
        return None
    return first > 0


def _broken_walls(canvas: Grid | Flags, pitch: int) -> Flags:
    """For each row, whether the characters between two posts ever differ."""
    broken = np.zeros(len(canvas), bool)
    for offset in range(2, pitch):
        broken |= (canvas[:, offset::pitch] != canvas[:, 1::pitch]).any(axis=1)
    return broken


def _canvas(block: Block, values: Grid) -> Grid:
    """The value of each character, with the last value for any beyond the table."""
    width = max(len(line.text.rstrip()) for line in block)
    walls.check_cell_count(len(block) // 2, width // max(PITCHES) - 1 if width > 8 else 1)
    canvas = np.zeros((len(block), width), np.uint8)
    for row, line in zip(canvas, block, strict=True):
        codes = np.frombuffer(line.text.rstrip().encode("utf-32-le", "replace"), np.uint32)
        row[: len(codes)] = values.take(codes, mode="clip")
    return canvas


def _uneven(block: Block) -> Malformed:
    return Malformed(tr("the walls of this drawing do not meet on an even grid"), block[0].number)
