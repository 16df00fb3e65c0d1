"""A hex digit for each cell's walls, then perhaps the ends as x,y from 0, and a route."""

import re

import numpy as np

from ratmaze.files.readers import walls
from ratmaze.files.readers.blocks import Block
from ratmaze.files.readers.faults import unclear_numbers, wrong_width
from ratmaze.files.readers.lines import SAMPLE, SortedLines, merged
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.files.readers.walls import EAST, NORTH, SOUTH, WEST
from ratmaze.i18n import tr
from ratmaze.maze.grid import Grid

CODES = re.compile(r"(?i)\s*(?:[0-9a-f]++|[0-9a-f](?:[ ,;\t][0-9a-f]){2,}+)[\s,;]*")
PLACE = re.compile(r"\W*\d{1,9}\W+\d{1,9}\W*")
ROUTE = re.compile(r"\s*[NESW]+\s*")
TO_BITS = bytes.maketrans(b"0123456789ABCDEF", bytes(range(16)))


def find_codes(found: SortedLines) -> list[Block]:
    """Each maze's rows and ends. Codes wall the maze in, which a grid of tiles does only by chance."""
    lines = merged(found.rows, found.prose)
    if not any(set(line.unusual) & set("CDEFcdef") and CODES.fullmatch(line.text) for line in lines):
        return []  # the cell at the bottom left would be one of these
    blocks: list[Block] = []
    for line in lines:
        last = blocks[-1][-1] if blocks else None
        has_ends = bool(last and PLACE.fullmatch(last.text))
        if blocks and PLACE.fullmatch(line.text) and not PLACE.fullmatch(blocks[-1][-2:][0].text):
            blocks[-1].append(line)
        elif CODES.fullmatch(line.text) and not (has_ends and ROUTE.fullmatch(line.text)):
            if not last or has_ends or line.number > last.number + 1:
                blocks.append([])
            blocks[-1].append(line)
    return blocks if blocks and all(map(_is_walled_in, blocks)) and _are_codes(blocks[0]) else []


def read_codes(block: Block) -> SymbolGrid:
    rows = _rows(block)
    for line, row in zip(block, rows, strict=False):
        if len(row) != len(rows[0]):
            raise wrong_width(len(rows[0]), len(row), line.number)
    walls.check_cell_count(len(rows), len(rows[0]))
    tiles = walls.rows_from_sides(_sides(rows), lambda y, x: (f"(x={x}, y={y})", block[y].number))
    lines = [block[max(0, row - 1) // 2].number for row in range(len(tiles))]
    grid = walls.walled_grid(tiles, lines, tr("hex wall codes"))
    ends = [walls.cell_tile(*line.numbers()[::-1]) for line in block[len(rows) :]]
    if len(ends) == 2:
        grid.ends = ends[0], ends[1]
    elif ends:
        grid.doubts.append(unclear_numbers(block[-1].number))
    return grid


def _rows(block: Block) -> list[bytes]:
    texts = ("".join(line.tokens()) for line in block if CODES.fullmatch(line.text))
    return [text.upper().encode().translate(TO_BITS) for text in texts]


def _sides(rows: list[bytes]) -> Grid:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _is_walled_in(block: Block) -> bool:
    rows = _rows(block)
    outer = [code & NORTH for code in rows[0]] + [code & SOUTH for code in rows[-1]]
    outer += [row[0] & WEST for row in rows] + [row[-1] & EAST for row in rows]
    return len(rows[0]) > 1 and outer.count(0) <= max(2, len(outer) // 4)


def _are_codes(block: Block) -> bool:
    """Not a ring of tiles that are written F, say."""
    rows = _rows(block[:SAMPLE])
    if PLACE.fullmatch(block[-1].text) or len(set(b"".join(rows))) > 4:
        return True
    return len(set(map(len, rows))) == 1 and not walls.first_disagreement(_sides(rows))
