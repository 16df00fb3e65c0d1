"""A maze that is written into a program's source: finding it, guessing its ends, and writing another."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise, permutations, product
from typing import NamedTuple

import numpy as np

from ratmaze.coursework.testing.forms import SIDES
from ratmaze.coursework.testing.shapes import Ends, Shape, corners
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import WALL

STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
COMMENTS = {False: r"//[^\n]*|/\*.*?\*/", True: r"#[^\n]*"}  # by whether it is Python
VALUE = r"""-?\d+|'.'|"."|[A-Za-z_]\w*"""
LIST_ROW = re.compile(rf"[{{\[(]\s*((?:{VALUE})(?:\s*,\s*(?:{VALUE}))+)\s*,?\s*[}}\])]")
STRING_ROW = re.compile(r""""([^"\\\n]{3,})(?:\\n)?"|'([^'\\\n]{3,})'""")
LINE_ROW = re.compile(r"(?m)(?:^[ \t]*|(?<=\"\"\"))([^\s\"'\\][^\n\"'\\]+[^\s\"'\\])(?=$|\"\"\")")
BETWEEN_ROWS = re.compile(r"(?:[\s,()+]|\.toCharArray|\blist\b|new \w+ ?\[\]|Arrays\.asList|List\.of)*")
FLAT_ARRAY = re.compile(r"\[([^\]\n]+)\] *\[([^\]\n]+)\]\s*=\s*(?=\{)")
TERM = r"(?:[A-Za-z_]\w*|\d+)(?: *[-+] *\d+)?"
USUAL_WALLS = ("1", "'1'", "#", "'#'", '"#"', "█", "■")
USUAL_STARTS = "SsAM@2"
MOST_SYMBOLS, MOST_ENDS = 4, 40


class Slot(NamedTuple):
    """Where one cell is written."""

    start: int
    end: int
    symbol: str


class Array(NamedTuple):
    rows: list[list[Slot]]
    in_strings: bool  # whether each cell is a character of a string

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def symbols(self) -> dict[Cell, str]:
        return {
            Cell(row, col): slot.symbol
            for row, slots in enumerate(self.rows, 1)
            for col, slot in enumerate(slots, 1)
        }

    @property
    def kinds(self) -> list[str]:
        """The two commonest symbols; first the one that is likelier to be the wall."""
        common = [symbol for symbol, _ in Counter(self.symbols.values()).most_common(2)]
        return sorted(common, key=lambda symbol: symbol not in USUAL_WALLS)

    @property
    def markers(self) -> dict[Cell, str]:
        kinds = self.kinds
        return {cell: symbol for cell, symbol in self.symbols.items() if symbol not in kinds}


class Meaning(NamedTuple):
    """What a program may take its array to be."""

    array: Array
    wall: str
    ends: Ends  # in the whole array

    @property
    def ring(self) -> bool:
        border = self._border()
        return border <= self._walls() and not border & set(self.ends)

    @property
    def shape(self) -> Shape:
        """A program may rely on its outer wall, or count from 1 and never look at row and column 0."""
        (rows, cols), border, symbols = self.array.size, self._border(), self.array.symbols
        if self.ring:
            start, exit = (Cell(row - 1, col - 1) for row, col in self.ends)
            return Shape((rows - 2, cols - 2), (start, exit))
        margin = {cell for cell in border if 1 in cell}
        is_padded = len({symbols[cell] for cell in margin}) == 1 and not margin & set(self.ends)
        outer = border - set(self.ends)
        kept = outer if outer <= self._walls() else margin if is_padded else set()
        return Shape((rows, cols), self.ends, frozenset(kept))

    def symbols_for(self, maze: Maze) -> list[str]:
        """Row after row."""
        floor = next(symbol for symbol in self.array.kinds if symbol != self.wall)
        symbols = np.where((maze.ringed if self.ring else maze.matrix) == WALL, self.wall, floor).tolist()
        for (row, col), marker in self.array.markers.items():
            symbols[row - 1][col - 1] = marker
        return [symbol for row in symbols for symbol in row]

    def _walls(self) -> set[Cell]:
        return {cell for cell, symbol in self.array.symbols.items() if symbol == self.wall}

    def _border(self) -> set[Cell]:
        rows, cols = self.array.size
        return {cell for cell in self.array.symbols if cell.row in (1, rows) or cell.col in (1, cols)}


def without_comments(source: str, python: bool) -> str:
    """With all else where it was."""
    pieces = re.compile(rf'(""".*?"""|{STRING})|{COMMENTS[python]}', re.S)
    return pieces.sub(lambda found: found[1] or re.sub(".", " ", found[0]), source)


def find_arrays(code: str) -> list[Array]:
    """The largest maze in source without comments, and any others of its size and symbols."""
    found = [*_nested(code, LIST_ROW), *_nested(code, STRING_ROW), *_text_blocks(code), *_flat(code)]
    mazes = sorted(filter(_is_maze, found), key=lambda array: -len(array.symbols))
    return [
        array
        for array in mazes
        if (array.size, array.in_strings) == (mazes[0].size, mazes[0].in_strings)
        and set(array.symbols.values()) == set(mazes[0].symbols.values())
    ]


def rewritten(source: str, arrays: list[Array], symbols: list[str]) -> str:
    slots = [[slot for row in array.rows for slot in row] for array in arrays]
    return _replaced(source, [pair for its in slots for pair in zip(its, symbols, strict=True)])


def with_choices(source: str, arrays: list[Array], test: Callable[[int], str], java: bool) -> str:
    """A `test` chooses each cell's symbol as the program runs, so that one build serves every maze."""
    changes = []
    for array in arrays:
        quote = "'" * array.in_strings
        first, second = (quote + symbol + quote for symbol in array.kinds)
        for row, slots in enumerate(array.rows):
            cells = [
                f"({test(number)}?{first}:{second})"
                if slot.symbol in array.kinds
                else quote + slot.symbol + quote
                for number, slot in enumerate(slots, row * len(slots))
            ]
            if array.in_strings:
                string = Slot(slots[0].start - 1, slots[-1].end + 1, "")
                changes.append((string, f'(""+{"+".join(cells)})' if java else f"{{{','.join(cells)}}}"))
            else:
                changes += zip(slots, cells, strict=True)
    return _replaced(source, changes)


def likely_meanings(code: str, array: Array, ends: Ends | None = None) -> list[Meaning]:
    """Those come first in which the ends are open cells, as they are in a maze that was meant to work."""
    symbols = array.symbols
    pairs = [ends] if ends else list(dict.fromkeys(_likely_ends(code, array)))
    meanings = [
        Meaning(array, wall, pair)
        for pair in pairs
        for wall in array.kinds
        if set(array.markers) <= set(pair) <= set(symbols) and pair[0] != pair[1]
    ]
    meanings.sort(key=lambda meaning: any(symbols[end] == meaning.wall for end in meaning.ends))
    return [meaning for meaning in meanings if min(meaning.shape.size or ()) in SIDES][:MOST_ENDS]


def _likely_ends(code: str, array: Array) -> Iterator[Ends]:
    (rows, cols), symbols, markers = array.size, array.symbols, array.markers
    marked = sorted(markers, key=lambda cell: markers[cell].strip("'\"") not in USUAL_STARTS)
    inner = Cell(2, 2), Cell(rows - 1, cols - 1)
    border = [cell for cell in symbols if cell.row in (1, rows) or cell.col in (1, cols)]
    odd_ones = [cell for cell in border if sum(symbols[other] == symbols[cell] for other in border) <= 2]
    code = code[: array.rows[0][0].start] + code[array.rows[-1][-1].end :]
    code = re.sub(r"len\(\w+\[0\]\)|\w+\[0\]\.(?:length|size)(?:\(\))?", str(cols), code)
    code = re.sub(r"len\(\w+\)|\w+\.(?:length|size)(?:\(\))?", str(rows), code)
    named = [cell for cell in dict.fromkeys(_cells_named(code)) if cell in symbols]
    yield from ((start, exit) for start, exit in permutations(marked, 2))
    yield from (corners(rows, cols), inner)
    yield from ((start, exit) for start, exit in permutations(odd_ones, 2))
    # Tables of directions name (0, 1) and the like, so ends that lie far apart are the likelier.
    cells = dict.fromkeys(
        [*marked, *named, *corners(rows, cols), *inner, *(Cell(*cell[::-1]) for cell in named)]
    )
    taken_for_exit = [cell for cell in marked if markers[cell].strip("'\"") not in USUAL_STARTS]
    usual = [*corners(rows, cols), *inner]

    def unlikeliness(pair: Ends) -> tuple[int, int, bool]:
        start, exit = pair
        unnamed = sum(0 if end in (*marked, *named) else 1 if end in usual else 2 for end in pair)
        return unnamed, -abs(start.row - exit.row) - abs(start.col - exit.col), start in taken_for_exit

    yield from sorted(((start, exit) for start, exit in product(cells, cells)), key=unlikeliness)


def _cells_named(code: str) -> Iterator[Cell]:
    """By two values in a row, as in `solve(0, N - 1)`, `x == 4 && y == 4` or `sx = 1; sy = 0`."""
    constants = _constants(code)
    code = re.sub(rf"{STRING}|[{{\[(][^{{}}\[\]()]*[,{{\[(] *-1\b[^;\n]*", "", code)
    values = list(re.finditer(rf"(?:[=,({{\[]|#define +\w+ )\s*({TERM})(?=\s*(?:[,;)}}\]&\n]|and\b))", code))
    known = [(found, value) for found in values if (value := _value(found[1], constants)) is not None]
    for (one, row), (other, col) in pairwise(known):
        between = code[one.end() : other.start(1)]
        if (
            len(" ".join(between.split())) < 50
            and between.count("\n") <= 1
            and not re.search(r"[(){}<>]", between)
        ):
            yield Cell(row + 1, col + 1)


def _constants(code: str) -> dict[str, int]:
    constants: dict[str, int] = {}
    for names, terms in re.findall(r"(?m)^([A-Z_]+, *[A-Z_]+) *= *(\d+, *\d+)", code):
        constants |= zip(re.findall(r"\w+", names), map(int, terms.split(",")), strict=True)
    for name, term in re.findall(rf"(?:#define +(?=\w+ )|\b(?=\w+ *=))(\w+)[ =(]+({TERM})", code):
        is_a_counter = term == "0" and len(name) == 1
        if not is_a_counter and (value := _value(term, constants)) is not None:
            constants.setdefault(name, value)
    return constants


def _value(term: str, constants: dict[str, int]) -> int | None:
    name, *change = re.findall(r"[-+]?\w+", term.replace(" ", "")) or [""]
    value = int(name) if name.isdecimal() else constants.get(name)
    return None if value is None else value + sum(int(number) for number in change if number[1:].isdecimal())


def _nested(code: str, pattern: re.Pattern[str]) -> Iterator[Array]:
    rows: list[list[Slot]] = []
    end = 0
    for found in pattern.finditer(code):
        slots = _slots(found)
        if rows and not (BETWEEN_ROWS.fullmatch(code, end, found.start()) and len(slots) == len(rows[0])):
            yield Array(rows, pattern is not LIST_ROW)
            rows = []
        rows.append(slots)
        end = found.end()
    if rows:
        yield Array(rows, pattern is not LIST_ROW)


def _slots(row: re.Match[str]) -> list[Slot]:
    start, end = row.span(row.lastindex or 0)
    is_spaced = re.fullmatch(r"\S(?: \S)+", row.string[start:end]) and "#" not in row[0]
    cell = re.compile(VALUE if row.re is LIST_ROW else r"\S" if is_spaced else ".")
    return [Slot(*found.span(), found[0]) for found in cell.finditer(row.string, start, end)]


def _text_blocks(code: str) -> Iterator[Array]:
    for block in re.finditer(r'(?s)""".*?"""', code):
        for _, rows in groupby(map(_slots, LINE_ROW.finditer(code, *block.span())), len):
            yield Array(list(rows), True)


def _flat(code: str) -> Iterator[Array]:
    """C lets the braces of the rows be left out."""
    for found in FLAT_ARRAY.finditer(code):
        values, cols = LIST_ROW.match(code, found.end()), _value(found[2], _constants(code))
        if values and cols and not len(slots := _slots(values)) % cols:
            yield Array([slots[first : first + cols] for first in range(0, len(slots), cols)], False)


def _is_maze(array: Array) -> bool:
    counts = sorted(Counter(array.symbols.values()).values(), reverse=True)
    has_kinds = 2 <= len(counts) <= MOST_SYMBOLS and all(count == 1 for count in counts[2:])
    return has_kinds and all(side in SIDES for side in array.size)


def _replaced(source: str, changes: list[tuple[Slot, str]]) -> str:
    for slot, text in sorted(changes, reverse=True):
        source = source[: slot.start] + text + source[slot.end :]
    return source
