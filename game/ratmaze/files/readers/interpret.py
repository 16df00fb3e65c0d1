"""Which symbols are walls, and which mark the ends. A few rules; where they do not decide, we ask."""

from collections import Counter
from functools import reduce
from itertools import chain, islice
from operator import or_

import numpy as np

from ratmaze.files.readers.choices import Choices
from ratmaze.files.readers.ends import find_ends
from ratmaze.files.readers.faults import Choice, Unclear
from ratmaze.files.readers.lines import is_our_key
from ratmaze.files.readers.symbol_grid import FLOOR_SYMBOLS, MARKER_PAIRS, WALL_SYMBOLS, SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.open_border import zero_may_be_wall


def interpret(symbol_grid: SymbolGrid, choices: Choices) -> tuple[Maze, str, list[str]]:
    """The maze, its wall symbols, and notes on whatever is not the textbook's reading."""
    if choices.walls is None and symbol_grid.walls is None and not _may_be_tiles(symbol_grid):
        cause = tr("this does not look like a grid in which each symbol is either a wall or floor")
        raise Unclear(cause, None, Choice.NONE)
    _raise_doubts(symbol_grid, choices)
    told = symbol_grid.walls if choices.walls is None else symbol_grid.spelt(choices.walls)
    markers = _markers(symbol_grid, told or "")
    walls = _wall_symbols(symbol_grid, markers, choices) if told is None else told
    if choices.walls and not set(walls) & set(symbol_grid.symbols):
        raise Unclear(
            tr("the grid holds no {symbols}", symbols=symbol_grid.quoted(walls)), None, Choice.WALLS
        )
    grid = symbol_grid.wall_grid(walls)
    start, exit, reason = find_ends(symbol_grid, grid, walls, markers, choices)
    notes = []
    if told is None and walls == "1" and markers and zero_may_be_wall(grid, map(symbol_grid.find, markers)):
        notes += _settle_open_border(symbol_grid, markers)
    if told is None and "⬜" in symbol_grid.symbols and _border_walls(grid) <= 2 < min(grid.shape):
        cause = tr("the border is light, so the light squares may be the walls here")
        raise Unclear(cause, None, Choice.WALLS)
    if walls not in ("", "1") and not (symbol_grid.has_thin_walls and choices.walls is None):
        notes.append(tr("walls are {symbols}", symbols=symbol_grid.quoted(walls)))
    if reason:
        start_label, exit_label = start.label(choices.origin), exit.label(choices.origin)
        notes.append(
            tr("from {start} to {exit}, {reason}", start=start_label, exit=exit_label, reason=reason)
        )
    return Maze.of(grid, start, exit), walls, notes


def _border_walls(grid: Grid) -> int:
    return int(np.count_nonzero(grid) - np.count_nonzero(grid[1:-1, 1:-1]))


def _settle_open_border(symbol_grid: SymbolGrid, markers: str) -> list[str]:
    """0 is open if the file says so, or if we saved it before we wrote that line. Gives any notes."""
    our_form = symbol_grid.is_spaced and markers == "SE"
    ours = [key for key in symbol_grid.header if is_our_key(key) and key != "author"]  # anyone writes that
    if symbol_grid.has_wall_line or (our_form and ours):
        return []
    if our_form and symbol_grid.is_own_file and symbol_grid.is_own_file():
        return [tr("0 is open, though the border is all 0")]
    raise Unclear(tr("the border is all 0, so 0 may be the wall here"), None, Choice.WALLS)


def _may_be_tiles(symbol_grid: SymbolGrid) -> bool:
    """Not lines drawn between cells, nor codes for a cell's sides: no choice of walls gives that maze."""
    if {"_", "|"} <= set(symbol_grid.symbols) or any("─" <= symbol <= "╿" for symbol in symbol_grid.symbols):
        return False
    sample = list(islice(chain.from_iterable(symbol_grid.rows), 10_000))
    commonest = Counter(sample).most_common(3)
    return len(symbol_grid.symbols) < 5 or len(sample) - sum(count for _, count in commonest) <= max(
        1, len(sample) / 5
    )


def _raise_doubts(symbol_grid: SymbolGrid, choices: Choices) -> None:
    """Raises the first that the choices leave open, naming all that is needed to settle the rest too."""
    made = {Choice.WALLS: choices.walls is not None, Choice.ENDS: bool(choices.start and choices.exit)}
    if doubts := [doubt for doubt in symbol_grid.doubts if not made[doubt.settled_by]]:
        raise Unclear(str(doubts[0]), doubts[0].line, reduce(or_, (doubt.settled_by for doubt in doubts)))


def _markers(symbol_grid: SymbolGrid, walls: str) -> str:
    """The start and exit symbols. They count only in pairs, and only if there is just one such pair."""
    pairs = ["".join(symbol_grid.single(letter, walls) for letter in pair) for pair in MARKER_PAIRS]
    whole = [pair for pair in pairs if len(pair) == 2]
    return whole[0] if len(whole) == 1 else ""


def _wall_symbols(symbol_grid: SymbolGrid, markers: str, choices: Choices) -> str:
    chosen = [
        symbol_grid.at(end) for end in (choices.start, choices.exit) if end and symbol_grid.contains(end)
    ]
    lone = symbol_grid.single("S", "") + symbol_grid.single("E", "")
    explained = markers + lone + "".join(symbol for symbol in chosen if symbol_grid.count(symbol) == 1)
    symbols = [symbol for symbol in symbol_grid.symbols if symbol in "01" or symbol not in explained]
    if "1" in symbols or symbols == ["0"]:
        wall, floor = "1", "0"
    else:
        wall = max(
            (symbol for symbol in symbols if symbol in WALL_SYMBOLS), key=symbol_grid.count, default=""
        )
        floor = max(
            (symbol for symbol in symbols if symbol in FLOOR_SYMBOLS), key=symbol_grid.count, default=""
        )
    if strange := "".join(symbol for symbol in symbols if symbol not in wall + floor):
        cause = tr("it is unclear what {symbols} stands for", symbols=symbol_grid.quoted(strange))
        raise Unclear(cause, symbol_grid.line_of(min(map(symbol_grid.find, strange[:8]))), Choice.WALLS)
    return wall
