"""Where a grid's ends are: as chosen, else as marked or stated, else as its shape shows."""

import math
from collections.abc import Iterable

import numpy as np

from ratmaze.files.readers.choices import Choices
from ratmaze.files.readers.faults import Unclear, walled_in
from ratmaze.files.readers.symbol_grid import FLOOR_SYMBOLS, SymbolGrid
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.rules import Rules
from ratmaze.search.distances import costs_from_start

END_NAMES = (phrase("the entrance"), phrase("the exit"))
Ends = tuple[Cell | None, Cell | None]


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
