"""A file's grid of symbols, before anything is decided about what they mean."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ratmaze.files.readers.faults import Unclear
from ratmaze.files.readers.pictures import Backdrop
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell, Grid, check_size

WALL_SYMBOLS = "#%*Xx█■⬛◼🧱"
FLOOR_SYMBOLS = "0 .Oo□⬜◻"
MARKER_PAIRS = ("SE", "SG", "SF", "ST", "AB", "P.", "ME", "EX", "23")  # start, then exit; either case
MARKER_LETTERS = set("".join(pair + pair.lower() for pair in MARKER_PAIRS)) - set(WALL_SYMBOLS + ".23")
FIRST_STAND_IN = 0xF0000  # private characters stand for symbols such as "200", so a cell is one character


@dataclass
class SymbolGrid:
    rows: list[str]
    lines: list[int]  # the line of the file that each row came from
    long_symbols: list[str] = field(default_factory=list)
    header: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # how this differs from a plain matrix
    walls: str | None = None  # the wall symbols, where the format fixes them
    ends: tuple[Cell, Cell] | None = None  # where the file states them outside the grid
    other_ends: list[tuple[Cell, Cell]] = field(default_factory=list)  # the same, counted in other ways
    doubts: list[Unclear] = field(default_factory=list)  # why the walls or the ends must not be guessed
    maze_count: int = 1  # how many mazes the file holds
    is_one_block: bool = False  # blank lines or titles part it from the others
    has_thin_walls: bool = False  # they stood between the cells, and have become tiles
    is_spaced: bool = False  # one space parts the cells, as in the files that we save
    has_wall_line: bool = False  # a header says that 1 is the wall
    is_own_file: Callable[[], bool] | None = None  # whether we saved it; seldom needed, so asked late
    ends_reason: str = ""  # how `ends` were found, where the file does not state them
    picture: Backdrop | None = None

    def __post_init__(self) -> None:
        check_size(*self.size)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def symbols(self) -> list[str]:
        # Deleting those already met is many times faster than putting every cell in a set.
        met: dict[int, None] = {}
        for row in self.rows:
            met |= dict.fromkeys(map(ord, row.translate(met)))
        return sorted(map(chr, met))

    def count(self, symbol: str) -> int:
        return sum(row.count(symbol) for row in self.rows)

    def places(self, symbol: str) -> Iterator[Cell]:
        for number, row in enumerate(self.rows, 1):
            yield from (Cell(number, found.end()) for found in re.finditer(re.escape(symbol), row))

    def spelling(self, symbol: str) -> str:
        """The symbol as the file has it."""
        number = ord(symbol) - FIRST_STAND_IN
        return self.long_symbols[number] if 0 <= number < len(self.long_symbols) else symbol

    def spelt(self, text: str) -> str:
        """The symbols that a person means by some text: one long symbol, or else each character."""
        return chr(FIRST_STAND_IN + self.long_symbols.index(text)) if text in self.long_symbols else text

    def find(self, symbol: str) -> Cell:
        return next(self.places(symbol))

    def cell(self, position: int) -> Cell:
        row, col = divmod(position, self.size[1])
        return Cell(row + 1, col + 1)

    def at(self, cell: Cell) -> str:
        return self.rows[cell.row - 1][cell.col - 1]

    def line_of(self, cell: Cell) -> int:
        return self.lines[cell.row - 1]

    def contains(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.size[0] and 1 <= cell.col <= self.size[1]

    def quoted(self, symbols: str) -> str:
        names = [tr("space") if symbol == " " else f"“{self.spelling(symbol)}”" for symbol in symbols[:8]]
        return " ".join(name if name.isprintable() else ascii(name[1:-1]) for name in names)

    def single(self, letter: str, walls: str) -> str:
        """The letter in whichever case the grid has it, if it stands there exactly once."""
        cases = [case for case in {letter, letter.lower()} if case in self.symbols and case not in walls]
        singles = [case for case in cases if self.count(case) == 1]
        return singles[0] if len(singles) == 1 else ""

    def wall_grid(self, walls: str) -> Grid:
        table = {ord(symbol): symbol in walls for symbol in self.symbols}
        flags = bytearray("".join(row.translate(table) for row in self.rows), "ascii")
        return np.frombuffer(flags, np.uint8).reshape(self.size)
