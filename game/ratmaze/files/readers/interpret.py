"""Which symbols are walls, and where the ends are. A few rules; where they do not decide, we ask."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import chain, islice
from operator import or_

import numpy as np

from ratmaze.files.readers.faults import ChoiceKind, Choices, Unclear, walled_in
from ratmaze.files.readers.lines import is_our_key
from ratmaze.files.readers.symbol_grid import FLOOR_SYMBOLS, MARKER_PAIRS, WALL_SYMBOLS, SymbolGrid
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.level import zero_may_be_wall
from ratmaze.maze.rules import Rules
from ratmaze.search.distances import costs_from_start

END_NAMES = (phrase("the entrance"), phrase("the exit"))
Ends = tuple[Cell | None, Cell | None]


def interpret(symbol_grid: SymbolGrid, choices: Choices) -> tuple[Maze, str, list[str]]:
    """The maze, its wall symbols, and notes on whatever is not the textbook's reading."""
    if choices.walls is None and symbol_grid.walls is None and not _may_be_tiles(symbol_grid):
        cause = tr("this does not look like a grid in which each symbol is either a wall or floor")
        raise Unclear(cause, None, ChoiceKind.NONE)
    _raise_doubts(symbol_grid, choices)
    told = symbol_grid.walls if choices.walls is None else symbol_grid.spelt(choices.walls)
    markers = _markers(symbol_grid, told or "")
    walls = _wall_symbols(symbol_grid, markers, choices) if told is None else told
    if choices.walls and not set(walls) & set(symbol_grid.symbols):
        raise Unclear(
            tr("the grid holds no {symbols}", symbols=symbol_grid.quoted(walls)), None, ChoiceKind.WALLS
        )
    grid = symbol_grid.wall_grid(walls)
    start, exit, reason = find_ends(symbol_grid, grid, walls, markers, choices)
    notes = []
    if told is None and walls == "1" and markers and zero_may_be_wall(grid, map(symbol_grid.find, markers)):
        notes += _settle_open_border(symbol_grid, markers)
    if told is None and "⬜" in symbol_grid.symbols and _border_walls(grid) <= 2 < min(grid.shape):
        cause = tr("the border is light, so the light squares may be the walls here")
        raise Unclear(cause, None, ChoiceKind.WALLS)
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
    raise Unclear(tr("the border is all 0, so 0 may be the wall here"), None, ChoiceKind.WALLS)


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
    made = {
        ChoiceKind.WALLS: choices.walls is not None,
        ChoiceKind.ENDS: bool(choices.start and choices.exit),
    }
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
        raise Unclear(cause, symbol_grid.line_of(min(map(symbol_grid.find, strange[:8]))), ChoiceKind.WALLS)
    return wall


def find_ends(
    symbol_grid: SymbolGrid, grid: Grid, walls: str, markers: str, choices: Choices
) -> tuple[Cell, Cell, str]:
    """The entrance, the exit, and the reason for them unless they are the textbook's."""
    (start, exit), reason = _ends(symbol_grid, grid, walls, markers, choices)
    _check_end(symbol_grid, walls, END_NAMES[0], start, choices.origin)
    for each in choices.exits or [exit]:
        _check_end(symbol_grid, walls, END_NAMES[1], each, choices.origin)
    if len(choices.exits) > 1:
        exit = _nearest(grid, start, choices.exits)
    if start == exit:
        raise Unclear(tr("the entrance and the exit are the same cell"))
    return (exit, start, tr("with the ends swapped")) if choices.swap_ends else (start, exit, reason)


def _ends(
    symbol_grid: SymbolGrid, grid: Grid, walls: str, markers: str, choices: Choices
) -> tuple[list[Cell], str]:
    chosen = (choices.start, choices.exit)
    found: Ends = (None, None)
    reason = ""
    if None in chosen:
        found, reason = _stated_ends(symbol_grid, grid, walls, markers, chosen) or _ends_by_shape(
            symbol_grid, grid, chosen
        )
    ends = [given or end for given, end in zip(chosen, found, strict=True)]
    if None in ends:
        raise Unclear(tr("it is unclear where {end} is", end=tr(END_NAMES[ends.index(None)])))
    return [end for end in ends if end], tr("as chosen") if any(chosen) else reason


def _stated_ends(
    symbol_grid: SymbolGrid, grid: Grid, walls: str, markers: str, chosen: Ends
) -> tuple[Ends, str] | None:
    marked = (symbol_grid.find(markers[0]), symbol_grid.find(markers[1])) if markers else None
    if symbol_grid.ends and marked and marked != symbol_grid.ends:
        raise Unclear(tr("the number lines and the markers name different ends"))
    if marked:
        ours = markers.upper() == "SE"
        return marked, "" if ours else tr("marked {symbols}", symbols=symbol_grid.quoted(markers))
    if symbol_grid.ends:
        for other in symbol_grid.other_ends:
            differs = any(
                not given and a != b for given, a, b in zip(chosen, symbol_grid.ends, other, strict=True)
            )
            if differs and all(
                symbol_grid.contains(end) and symbol_grid.at(end) not in walls for end in other
            ):
                raise Unclear(
                    tr("the stated ends can be counted in more than one way: row or x first, from 0 or 1")
                )
        if symbol_grid.picture and (chosen[0] == symbol_grid.ends[1] or chosen[1] == symbol_grid.ends[0]):
            return symbol_grid.ends[::-1], ""
        return symbol_grid.ends, symbol_grid.ends_reason or tr("as the file states")
    start, exit = (
        symbol_grid.find(found) if (found := symbol_grid.single(mark, walls)) else None for mark in "SE"
    )
    if symbol_grid.has_thin_walls and start and "G" in symbol_grid.symbols:
        return (start, _nearest(grid, start, symbol_grid.places("G"))), tr("the nearest G")
    if any(chosen) and (start or chosen[0]) and (exit or chosen[1]):
        return (start, exit), ""
    others = [symbol for symbol in symbol_grid.symbols if symbol not in walls + FLOOR_SYMBOLS + "1"]
    places = [symbol_grid.find(symbol) for symbol in others[:8] if symbol_grid.count(symbol) <= 2]
    if places := [place for place in places if place not in chosen]:
        cause = tr(
            "{symbols} may mark an end, but has no partner",
            symbols=symbol_grid.quoted(symbol_grid.at(places[0])),
        )
        raise Unclear(cause, symbol_grid.line_of(places[0]))
    return None


def _ends_by_shape(symbol_grid: SymbolGrid, grid: Grid, chosen: Ends) -> tuple[Ends, str]:
    """The two open corners; else exactly two gaps in the border; else the inner corners of a closed ring."""
    rows, cols = symbol_grid.size
    corners = (Cell(1, 1), Cell(rows, cols))
    if not any(
        grid[row - 1, col - 1] for given, (row, col) in zip(chosen, corners, strict=True) if not given
    ):
        return corners, ""
    border = grid == 0
    border[1:-1, 1:-1] = False
    gaps = [symbol_grid.cell(position) for position in np.flatnonzero(border)[:3].tolist()]
    if not gaps and symbol_grid.has_thin_walls:
        raise Unclear(tr("it is walled all round, and marks no entrance or exit"))
    if not gaps and min(rows, cols) > 2:
        return (Cell(2, 2), Cell(rows - 1, cols - 1)), tr("the inner corners of the ring")
    at_corner = any(gap.row in (1, rows) and gap.col in (1, cols) for gap in gaps)
    if len(gaps) == 2 and not at_corner and math.dist(*gaps) > 1:
        start, exit = gaps[::-1] if chosen[0] == gaps[1] or chosen[1] == gaps[0] else gaps
        return (start, exit), tr("the two gaps in the border")
    return corners, ""  # one of them is a wall, which the caller reports by name


def _nearest(grid: Grid, start: Cell, goals: Iterable[Cell]) -> Cell:
    maze = Maze.of(grid, start, start)
    distances = finish(costs_from_start(Rules(maze)))
    return min(goals, key=lambda goal: distances.cost(maze.index(goal)) or grid.size)


def _check_end(symbol_grid: SymbolGrid, walls: str, name: str, end: Cell, origin: int) -> None:
    cell, size = end.label(origin), "{}x{}".format(*symbol_grid.size)
    if not symbol_grid.contains(end):
        cause = tr("{end} {cell} is outside the {size} grid", end=tr(name), cell=cell, size=size)
        if symbol_grid.is_one_block:
            cause = tr(
                "{cause}: only one block of rows was kept. "
                "If it is all one maze, delete the lines between the blocks",
                cause=cause,
            )
        elif symbol_grid.notes:
            cause = tr("{cause} ({reading})", cause=cause, reading=tr("; ").join(symbol_grid.notes))
        raise Unclear(cause)
    if symbol_grid.at(end) in walls:
        fault = walled_in(name, cell, symbol_grid.line_of(end))
        if symbol_grid.walls is None:
            raise fault
        cause = str(fault)  # the format fixes the walls, so only other ends can help
        if symbol_grid.has_thin_walls:
            cause = tr(
                "{cause}: the lines count as rows and columns too, so the first cell is {cell}",
                cause=cause,
                cell=Cell(2, 2).label(origin),
            )
        raise Unclear(cause, fault.line)
