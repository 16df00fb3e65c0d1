"""Our own second format, which has tiles. It says what it is, so nothing about it is guessed."""

import re
from itertools import pairwise

import numpy as np

from ratmaze.files.readers.choices import Choices
from ratmaze.files.readers.classify import check_puzzle
from ratmaze.files.readers.ends import END_NAMES
from ratmaze.files.readers.faults import Malformed, unknown_version, wrong_width
from ratmaze.files.readers.lines import OUR_KEYS, Line, is_our_key, split_lines
from ratmaze.i18n import one_line, tr
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.level import FORMAT, Level
from ratmaze.maze.rules import check_limits
from ratmaze.maze.sizes import check_size
from ratmaze.maze.tiles import OPEN, TILE_NUMBERS

# A chat puts the sender's name before the first line. After one of our own keys it is only a title or a note.
WORDS_BEFORE = rf"(?![ \t\ufeff]*(?:{'|'.join(OUR_KEYS)})\b)[^\r\n]{{1,200}}?(?=format\W+ratmaze +\d)"
SIGNATURE = re.compile(rf'(?im)(?:^|\r)(?:[\s\ufeff"]*|{WORDS_BEFORE})format\s*[:：]\s*(ratmaze\b[^\r\n]*)')
HEAD = 1 << 16  # characters, among which the signature must stand
ENDS = "SE"
TO_TILES = str.maketrans(
    {symbol: chr(number) for symbol, number in TILE_NUMBERS.items()} | dict.fromkeys(ENDS, chr(OPEN))
)
DROP_SYMBOLS = dict.fromkeys(TO_TILES)


def is_strict(text: str) -> bool:
    return bool(SIGNATURE.search(text[:HEAD]))


def read_strict(text: str, choices: Choices) -> Level:
    header, rows = _header_and_rows(split_lines(text))
    if choices.walls not in (None, "1"):
        raise Malformed(tr("in this format the wall is always 1"))
    symbols = [_symbols(line) for line in rows]
    check_size(len(symbols), len(symbols[0]) if symbols else 0)
    for line, row in zip(rows, symbols, strict=True):
        if len(row) != len(symbols[0]):
            raise wrong_width(len(symbols[0]), len(row), line.number)
    tiles = b"".join(row.translate(TO_TILES).encode("ascii") for row in symbols)
    matrix = np.frombuffer(tiles, np.uint8).reshape(len(rows), -1)
    marked = [_marked(marker, rows, symbols) for marker in ENDS]
    maze = Maze.of(matrix, *_ends(matrix, marked, choices))
    check_limits(maze)
    return Level(maze, header)


def _header_and_rows(lines: list[Line]) -> tuple[dict[str, str], list[Line]]:
    header: dict[str, str] = {}
    rows: list[Line] = []
    header_lines = {}
    for line in (line for line in lines if line.text.strip(" \t\x1a")):
        if not rows and (signature := SIGNATURE.match(line.text)):
            if signature[1].lower().split() != FORMAT.split():
                raise unknown_version(FORMAT, signature[1], line.number)
        elif not rows and (found := line.header):
            key = found[1].lower() if is_our_key(found[1]) else found[1]
            if key in header:
                raise Malformed(tr("“{key}” is given twice", key=key), line.number)
            if value := one_line(found[2]):
                header[key], header_lines[key] = value, line.number
        else:
            rows.append(line)
    check_puzzle(header, header_lines)
    if gap := next((later for row, later in pairwise(rows) if later.number > row.number + 1), None):
        raise Malformed(tr("there is a blank line between the rows"), gap.number - 1)
    return header, rows


def _symbols(line: Line) -> str:
    cells = line.text.split()
    row = "".join(cells)
    if len(row) != len(cells) or row.translate(DROP_SYMBOLS):
        word = next(cell for cell in cells if cell not in TILE_NUMBERS and cell not in list(ENDS))
        cause = tr(
            "“{word}” is no tile; write one of {symbols} for each cell, with spaces between",
            word=word[:20],
            symbols=" ".join([*ENDS, *TILE_NUMBERS]),
        )
        raise Malformed(cause, line.number)
    return row


def _marked(marker: str, lines: list[Line], rows: list[str]) -> Cell | None:
    found = None
    for number, row in enumerate(rows):
        if row.count(marker) + bool(found) > 1:
            raise Malformed(tr("there is a second {marker}", marker=marker), lines[number].number)
        if marker in row:
            found = Cell(number + 1, row.index(marker) + 1)
    return found


def _ends(matrix: Grid, marked: list[Cell | None], choices: Choices) -> list[Cell]:
    """As chosen, else as marked, else the corners if neither is marked."""
    if len(choices.exits) > 1:
        raise Malformed(tr("in this format there can be only one exit"))
    usual = marked if any(marked) else [Cell(1, 1), Cell(*matrix.shape)]
    ends = []
    for name, marker, chosen, stated in zip(
        END_NAMES, ENDS, (choices.start, choices.exit), usual, strict=True
    ):
        if not (end := chosen or stated):
            raise Malformed(tr("there is no {marker} to mark {end}", marker=marker, end=tr(name)))
        inside = 1 <= end.row <= matrix.shape[0] and 1 <= end.col <= matrix.shape[1]
        if not inside or matrix[end.row - 1, end.col - 1] != OPEN:
            raise Malformed(
                tr("{end} {cell} is not on plain floor", end=tr(name), cell=end.label(choices.origin))
            )
        ends.append(end)
    if ends[0] == ends[1]:
        raise Malformed(tr("the entrance and the exit are the same cell"))
    return ends[::-1] if choices.swap_ends else ends
