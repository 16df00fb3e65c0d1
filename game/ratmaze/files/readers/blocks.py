"""Rows that blank lines, titles or rules part into blocks: one maze, or several?"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from ratmaze.files.readers.faults import Malformed, Unclear
from ratmaze.files.readers.lines import RULE, Line, SortedLines, between, merged
from ratmaze.files.readers.numbers import is_size
from ratmaze.files.readers.symbol_grid import MARKER_PAIRS
from ratmaze.i18n import tr

START_MARKERS = set("SsAaPMme2")
SERIAL = re.compile(r"\d+|[一二三四五六七八九十]+|\b[A-Z]\b")  # the 2 of Maze 2

Block = list[Line]


@dataclass
class Mazes:
    blocks: list[Block]  # the rows of each
    notes: list[str] = field(default_factory=list)
    doubts: list[Unclear] = field(default_factory=list)


def part_mazes(
    rows: list[Line],
    found: SortedLines,
    width: Callable[[Block], int],
    floor_is_space: bool,
    sizes: list[list[int]],
) -> Mazes:
    """Blocks that may be separate mazes are never joined."""
    if floor_is_space:  # a line with a space for every cell is a row beyond doubt
        full, near = " " * width(rows), range(rows[0].number - 1, rows[-1].number + 2)
        rows = merged(rows, [line for line in found.blanks if line.text == full and line.number in near])
    blocks = consecutive(rows)
    if len(blocks) == 1:
        return Mazes([rows])
    if sum(len(block) > 1 for block in blocks) > 1 and not share_one_pair_of_markers(blocks):
        several = Mazes(blocks)
        whole = min(map(len, blocks)) > 1
        if whole and _are_marked_off(blocks, found):
            return several
        # Where an empty line can be a row, only a wall on both sides of it suggests a second maze.
        apart = not floor_is_space or any(_is_wall(a[-1]) and _is_wall(b[0]) for a, b in pairwise(blocks))
        if whole and apart and len(set(map(width, blocks))) > 1:
            return several
        height = rows[-1].number - rows[0].number + 1 if floor_is_space else len(rows)
        if apart and not any(is_size(size, (height, width(rows))) for size in sizes):
            several.doubts.append(_second_maze(blocks[0][-1].number + 1, floor_is_space))
            return several
    taken = {row.number for row in rows}
    empty = [line for line in between(rows, found.blanks) if line.number not in taken]
    if floor_is_space and not _is_double_spaced(blocks, empty):
        return Mazes([merged(rows, empty)])
    return Mazes([rows], notes=[tr("blank lines between the rows skipped")] if empty else [])


def consecutive(rows: list[Line]) -> list[Block]:
    blocks: list[Block] = []
    for row in rows:
        if not blocks or row.number > blocks[-1][-1].number + 1:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _symbols(block: Block) -> set[str]:
    return set().union(*(line.unusual for line in block))


def share_one_pair_of_markers(blocks: list[Block]) -> bool:
    """The entrance is in one block and the exit in another."""
    symbols = [set("".join(_symbols(block)).upper()) for block in blocks]
    places = {mark: [n for n, held in enumerate(symbols) if mark in held] for mark in "".join(MARKER_PAIRS)}
    pairs = ((places[pair[0]], places[pair[1]]) for pair in MARKER_PAIRS)
    return any(len(starts) == len(exits) == 1 and starts != exits for starts, exits in pairs)


def _are_marked_off(blocks: list[Block], found: SortedLines) -> bool:
    """Each block has its own entrance, or a rule above it, or a numbered title like the others'."""
    if START_MARKERS.intersection(*map(_symbols, blocks)):
        return True
    words = {line.number: line.text for line in found.prose + found.comments}
    ends = [0, *(block[-1].number for block in blocks)]
    above = [
        [words[number] for number in range(end + 1, block[0].number) if number in words]
        for end, block in zip(ends, blocks, strict=False)
    ]
    titles = [{SERIAL.sub("", text, count=1) for text in texts if SERIAL.search(text)} for texts in above]
    return bool(set.intersection(*titles)) or all(any(map(RULE.fullmatch, texts)) for texts in above[1:])


def _is_wall(line: Line) -> bool:
    """Unbroken, but for the two gaps that a border may have."""
    return bool(text := line.text.strip()) and text.count(" ") <= min(2, len(text) // 4)


def _is_double_spaced(blocks: list[Block], empty: list[Line]) -> bool:
    """An empty line after every row is only spacing, if the rows have corridors between two outer walls."""
    if not empty or len(blocks) < 3 or max(map(len, blocks)) > 1:
        return False
    walled = _is_wall(blocks[0][0]) and _is_wall(blocks[-1][0])
    if walled and any("  " in block[0].text.strip() for block in blocks):
        return True
    cause = tr(
        "every other line is empty. Delete those lines, or fill them with spaces if they are rows of floor"
    )
    raise Malformed(cause, empty[0].number)


def _second_maze(line: int, floor_is_space: bool) -> Unclear:
    if floor_is_space:
        cause = tr(
            "a second maze may begin after this line. If it is a row of floor, fill it with spaces. "
            "Choosing the ends opens only the part above it"
        )
    else:
        cause = tr(
            "a second maze may begin after this line. If it is all one maze, delete the line. "
            "Choosing the ends opens only the part above it"
        )
    return Unclear(cause, line)
