"""Formats that are known from their first bytes: Moving AI maps, and pyamaze's and micromouse tables."""

import re
from collections.abc import Callable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ratmaze.files.readers import walls
from ratmaze.files.readers.faults import Malformed, Unclear
from ratmaze.files.readers.lines import split_lines
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.files.readers.walls import EAST, NORTH, SOUTH, WEST
from ratmaze.i18n import tr
from ratmaze.maze.grid import check_size

MOVING_AI = re.compile(r"\s*type octile\s+height (\d{1,9})\s+width (\d{1,9})\s+map\s")

HEAD = 2000  # characters, among which the table must begin
PYAMAZE = re.compile(r'(?im)(?:^|\r)[ \t"]*((?:(?:cell|[EWNS])\W+){4}(?:cell|[EWNS]))\b')
GAP = r"[^\w\r\n]"
CELL = rf"{GAP}*+(\d{{1,9}}){GAP}++(\d{{1,9}})(?:{GAP}++[01]){{4}}{GAP}*+"
NUM = re.compile(rf"(?:(?:[^\d\r\n][^\r\n]*)?[\r\n])*?(?P<cells>(?:{CELL}[\r\n]+){{5}})")
NEITHER_CELL_NOR_EMPTY = re.compile(rf"\n(?!(?:{CELL}|{GAP}*+)(?:\n|\Z))".encode())
CELL_LINE = re.compile(rb"\n[^\d\n]*+\d")
ONLY_DIGITS = bytes(byte if chr(byte) in "0123456789" else ord(" ") for byte in range(256))

Numbers = NDArray[np.int32]


def moving_ai(text: str) -> SymbolGrid | None:
    if not (head := MOVING_AI.match(text)):
        return None
    rows, cols = int(head[1]), int(head[2])
    check_size(rows, cols)
    lines = [line for line in split_lines(text) if line.text.strip()][4:]
    wrong = next((line.number for line in lines if len(line.text.strip()) != cols), None)
    if wrong or len(lines) != rows:
        raise Malformed(tr("the grid is not the {size} that the header gives", size=f"{rows}x{cols}"), wrong)
    return SymbolGrid(
        [line.text.strip() for line in lines],
        [line.number for line in lines],
        notes=[tr("a Moving AI map")],
        walls="@OTW",
        doubts=[Unclear(tr("a Moving AI map names no entrance or exit"))],
    )


class Table:
    """Held as one array, since there may be millions of lines."""

    def __init__(self, text: str, start: int) -> None:
        self._lines_above = len((text[:start] + ".").splitlines()) - 1
        data = text.encode("ascii", "replace")[start:]
        self._data = b"\n" + data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        del data
        if wrong := NEITHER_CELL_NOR_EMPTY.search(self._data):
            raise Malformed(tr("this is not a cell with its four sides"), self._line_at(wrong.end()))
        if not CELL_LINE.search(self._data):
            raise Malformed(tr("it holds no rows of a maze"))
        self.numbers = np.fromstring(self._data.translate(ONLY_DIGITS), np.int32, sep=" ").reshape(-1, 6)

    def _line_at(self, position: int) -> int:
        return self._lines_above + self._data.count(b"\n", 0, position)

    def _fault_at(self, index: int) -> tuple[str, int]:
        """The name and the line of the table's cell with that index."""
        found = next(islice(CELL_LINE.finditer(self._data), index, None))
        return "({}, {})".format(*self.numbers[index, :2]), self._line_at(found.end())

    def grid(
        self, rows: Numbers, cols: Numbers, sides_of: Callable[[Numbers], Numbers], form: str
    ) -> SymbolGrid:
        """Each line's row and column count from 0, and its four flags give its walls as bits."""
        if (lowest := np.minimum(rows, cols)).min() < 0:
            raise Malformed(
                tr("this is not a cell with its four sides"), self._fault_at(int(lowest.argmin()))[1]
            )
        size = int(rows.max()) + 1, int(cols.max()) + 1
        walls.check_cell_count(*size)
        given, unlisted = sides_of(self.numbers[:, 2:]), 16
        sides = np.full(size, unlisted, np.uint8)
        sides[rows, cols] = given
        if (overwritten := sides[rows, cols] != given).any():
            cell, line = self._fault_at(int(overwritten.argmax()))
            raise Malformed(tr("“{key}” is given twice", key=cell), line)
        if unlisted in sides:
            raise Malformed(tr("some cells of this maze are missing"))
        tiles = walls.rows_from_sides(
            sides, lambda row, col: self._fault_at(int(((rows == row) & (cols == col)).argmax()))
        )
        return walls.walled_grid(tiles, [0] * len(tiles), form)


def pyamaze(text: str) -> SymbolGrid | None:
    """Row and column from 1, then whether east, west, north and south are open."""
    head = PYAMAZE.search(text[:HEAD])
    if not head or "CELL" not in (columns := re.findall(r"\w+", head[1].upper())):
        return None
    if columns != ["CELL", *"EWNS"]:
        raise Malformed(tr("the columns of a pyamaze table must be {names}", names="cell, E, W, N, S"))
    table = Table(text, head.end())
    rows, cols = table.numbers[:, 0] - 1, table.numbers[:, 1] - 1
    bits = np.array([EAST, WEST, NORTH, SOUTH], np.int32)
    grid = table.grid(rows, cols, lambda flags: bits.sum() - flags @ bits, tr("a pyamaze table"))
    grid.ends = walls.cell_tile(int(rows.max()), int(cols.max())), walls.cell_tile(0, 0)
    return grid


def micromouse(text: str) -> SymbolGrid | None:
    """x and y from 0, with y upwards, then whether north, east, south and west are walls."""
    if not (head := NUM.match(text[:HEAD])):
        return None
    # A matrix of six columns looks the same, but repeats its first two, and has at most one 2, as a marker.
    places = [place.groups() for place in re.finditer(CELL, text[head.start("cells") : HEAD])]
    larger = [number for place in places for number in place if int(number) > 1]
    if len(set(places)) < len(places) or len(set(larger)) == len(larger) < 5:
        return None
    table = Table(text, head.start("cells"))
    x, y = table.numbers[:, 0], table.numbers[:, 1]
    bits = np.array([NORTH, EAST, SOUTH, WEST], np.int32)
    return table.grid(y.max() - y, x, lambda flags: flags @ bits, tr("a micromouse table"))


FORMATS = (moving_ai, pyamaze, micromouse)  # each gives None for a text that is not its own


def read_named(text: str, as_tiles: bool) -> SymbolGrid | None:
    """A micromouse table is only numbers, so once a person names the wall's symbols, they are tiles."""
    for read in FORMATS:
        if not (as_tiles and read is micromouse) and (grid := read(text)):
            return grid
    return None
