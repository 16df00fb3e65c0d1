"""A file's bytes to a level. docs/architecture.md follows one file through the stages."""

from collections.abc import Callable
from dataclasses import dataclass

from ratmaze.files.disk import MAX_BYTES, decode
from ratmaze.files.readers.containers import unpacked_text
from ratmaze.files.readers.faults import Choices, Malformed, Unclear, chosen_maze
from ratmaze.files.readers.interpret import interpret
from ratmaze.files.readers.own_format import is_pack, is_strict, parse_packs, read_strict
from ratmaze.files.readers.pictures import Backdrop, NotSquare, is_picture
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import Problem, located, tr
from ratmaze.maze.level import Level, Pack

__all__ = [
    "Choices",
    "NotSquare",
    "Reading",
    "UnclearFile",
    "is_pack",
    "is_picture",
    "read_level",
    "read_packs",
    "read_symbols",
    "read_text",
    "text_in",
]


@dataclass(frozen=True)
class Reading:
    level: Level
    symbol_grid: SymbolGrid | None = None  # None where the text can be read in only one way
    walls: str = "1"
    note: str = ""  # which reading was used; empty for the plain textbook one

    @property
    def picture(self) -> Backdrop | None:
        return self.symbol_grid.picture if self.symbol_grid else None

    @property
    def maze_count(self) -> int:
        """How many mazes the file holds. `Choices.number` picks one."""
        return self.symbol_grid.maze_count if self.symbol_grid else 1


class UnclearFile(Problem):
    """The grid was read, but only a person can say what it means."""

    def __init__(self, name: str, unclear: Unclear, symbol_grid: SymbolGrid) -> None:
        super().__init__(located(name, str(unclear), unclear.line))
        self.settled_by, self.symbol_grid = unclear.settled_by, symbol_grid


def read_level(
    data: bytes, name: str, choices: Choices | None = None, is_own_file: Callable[[], bool] | None = None
) -> Reading:
    """A picture or text, whatever the name says."""
    if not is_picture(data):
        return read_text(text_in(data, name), name, choices, is_own_file)
    from ratmaze.files.readers.pictures.freehand import read_freehand  # here, to keep Pillow out of start-up
    from ratmaze.files.readers.pictures.reader import read_picture

    choices = choices or Choices()
    try:
        symbol_grid = read_freehand(data) if choices.freehand else read_picture(data)
    except Problem as problem:
        problem.args = (located(name, str(problem)),)  # a `NotSquare` stays one
        raise
    return read_symbols(symbol_grid, name, choices)


def text_in(data: bytes, name: str) -> str:
    """Of a file that is no picture."""
    return unpacked_text(data, name) or decode(data, name)


def read_text(
    text: str, name: str, choices: Choices | None = None, is_own_file: Callable[[], bool] | None = None
) -> Reading:
    """Raises a Problem that names the file, the line and the cause."""
    choices = choices or Choices()
    try:
        if is_pack(text):
            raise Problem(tr("it is a pack of levels, not one maze; drop it on the game's window to add it"))
        if is_strict(text):
            return Reading(read_strict(chosen_maze([text], choices.number or 1), choices))
        from ratmaze.files.readers.free_text import symbols_in  # here, since its patterns would slow start-up

        symbol_grid = symbols_in(text, choices)
    except Problem as problem:
        line = problem.line if isinstance(problem, Malformed) else None
        raise Problem(located(name, str(problem), line)) from None
    symbol_grid.is_own_file = is_own_file
    return read_symbols(symbol_grid, name, choices)


def read_packs(text: str, name: str) -> list[Pack]:
    """Raises a Problem that begins with the name, and gives the line and the cause."""
    try:
        if len(text) > MAX_BYTES:
            raise Malformed(tr("it is larger than {limit} MB", limit=MAX_BYTES >> 20))
        return parse_packs(text)
    except Malformed as fault:
        raise Problem(located(name, str(fault), fault.line)) from None


def read_symbols(symbol_grid: SymbolGrid, name: str, choices: Choices) -> Reading:
    try:
        maze, walls, notes = interpret(symbol_grid, choices)
    except Unclear as unclear:
        raise UnclearFile(name, unclear, symbol_grid) from None
    if notes := symbol_grid.notes + notes:
        notes = [tr("Read as {rows}x{cols}", rows=maze.rows, cols=maze.cols), *notes]
    return Reading(Level(maze, symbol_grid.header), symbol_grid, walls, tr("; ").join(notes))
