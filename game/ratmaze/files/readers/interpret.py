"""Which symbols are walls, and where the ends are. A few rules; where they do not decide, we ask."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np

from ratmaze.files.readers.faults import Choice, Unclear, walled_in
from ratmaze.files.readers.symbol_grid import FLOOR_SYMBOLS, MARKER_PAIRS, WALL_SYMBOLS, Sheet
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.search.distances import flood

END_NAMES = (phrase("the entrance"), phrase("the exit"))

Ends = tuple[Cell | None, Cell | None]


@dataclass(frozen=True)
class Choices:
    """What a person has said about a file. It overrides whatever the rules would find."""

    walls: str | None = None
    start: Cell | None = None
    exits: tuple[Cell, ...] = ()  # of several, the nearest is the exit
    origin: int = 1  # for the coordinates in messages

    @property
    def exit(self) -> Cell | None:
        return self.exits[0] if self.exits else None


def interpret(sheet: Sheet, choices: Choices) -> tuple[Maze, str, list[str]]:
    """The maze, its wall symbols, and notes on whatever is not the textbook's reading."""
    if choices.walls is None and sheet.walls is None and not _may_be_tiles(sheet):
        cause = tr("this does not look like a grid in which each symbol is either a wall or floor")
        raise Unclear(cause, None, Choice.NONE)
    _raise_doubts(sheet, choices)
    told = sheet.walls if choices.walls is None else sheet.spelt(choices.walls)
    markers = _markers(sheet, told or "")
    walls = _wall_symbols(sheet, markers, choices) if told is None else told
    if choices.walls and not set(walls) & set(sheet.symbols):
        raise Unclear(tr("the grid holds no {symbols}", symbols=quoted(sheet, walls)), None, Choice.WALLS)
    grid = wall_grid(sheet, walls)
    (start, exit), reason = _ends(sheet, grid, walls, markers, choices)
    _check_end(sheet, walls, END_NAMES[0], start, choices.origin)
    for each in choices.exits or [exit]:
        _check_end(sheet, walls, END_NAMES[1], each, choices.origin)
    if len(choices.exits) > 1:
        exit = _nearest(grid, start, choices.exits)
    if start == exit:
        raise Unclear(tr("the entrance and the exit are the same cell"))
    notes = []
    if told is None and _zero_may_be_wall(sheet, markers):
        # The editor saves open levels just so, and they must open as they were drawn.
        if not (sheet.is_spaced and markers == "SE"):
            raise Unclear(tr("the border is all 0, so 0 may be the wall here"), None, Choice.WALLS)
        if not sheet.header:
            notes.append(tr("0 is open, though the border is all 0"))
    if walls not in ("", "1"):
        notes.append(tr("walls are {symbols}", symbols=quoted(sheet, walls)))
    if reason:
        start_label, exit_label = start.label(choices.origin), exit.label(choices.origin)
        notes.append(
            tr("from {start} to {exit}, {reason}", start=start_label, exit=exit_label, reason=reason)
        )
    return Maze.of(grid, start, exit), walls, notes


def _may_be_tiles(sheet: Sheet) -> bool:
    """Not lines drawn between cells, nor codes for a cell's sides: no choice of walls gives that maze."""
    if {"_", "|"} <= set(sheet.symbols) or any("─" <= symbol <= "╿" for symbol in sheet.symbols):
        return False
    commonest = Counter(sample := sheet.cells[:10_000]).most_common(3)
    return len(sheet.symbols) < 5 or len(sample) - sum(count for _, count in commonest) <= max(
        1, len(sample) / 5
    )


def _raise_doubts(sheet: Sheet, choices: Choices) -> None:
    """Raises the first that the choices leave open, naming all that is needed to settle the rest too."""
    made = {Choice.WALLS: choices.walls is not None, Choice.ENDS: bool(choices.start and choices.exit)}
    if doubts := [doubt for doubt in sheet.doubts if not made[doubt.settled_by]]:
        raise Unclear(str(doubts[0]), doubts[0].line, reduce(or_, (doubt.settled_by for doubt in doubts)))


def _check_end(sheet: Sheet, walls: str, name: str, end: Cell, origin: int) -> None:
    if not sheet.contains(end):
        size = "{}x{}".format(*sheet.size)
        raise Unclear(
            tr("{end} {cell} is outside the {size} grid", end=tr(name), cell=end.label(origin), size=size)
        )
    if sheet.at(end) in walls:
        raise walled_in(name, end.label(origin), sheet.line_of(end))


def wall_grid(sheet: Sheet, walls: str) -> Grid:
    tiles = sheet.cells.translate({ord(symbol): symbol in walls for symbol in sheet.symbols})
    return np.frombuffer(tiles.encode("ascii"), np.uint8).reshape(sheet.size)


def quoted(sheet: Sheet, symbols: str) -> str:
    names = [tr("space") if symbol == " " else f"“{sheet.spelling(symbol)}”" for symbol in symbols[:8]]
    return " ".join(name if name.isprintable() else ascii(name[1:-1]) for name in names)


def _single(sheet: Sheet, letter: str, walls: str) -> str:
    """The letter in whichever case the grid has it, if it stands there exactly once."""
    cases = [case for case in {letter, letter.lower()} if case in sheet.symbols and case not in walls]
    singles = [case for case in cases if sheet.cells.count(case) == 1]
    return singles[0] if len(singles) == 1 else ""


def _markers(sheet: Sheet, walls: str) -> str:
    """The start and exit symbols. They count only in pairs, and only if there is just one such pair."""
    pairs = ["".join(_single(sheet, letter, walls) for letter in pair) for pair in MARKER_PAIRS]
    whole = [pair for pair in pairs if len(pair) == 2]
    return whole[0] if len(whole) == 1 else ""


def _wall_symbols(sheet: Sheet, markers: str, choices: Choices) -> str:
    chosen = [sheet.at(end) for end in (choices.start, choices.exit) if end and sheet.contains(end)]
    lone = _single(sheet, "S", "") + _single(sheet, "E", "")
    explained = markers + lone + "".join(symbol for symbol in chosen if sheet.cells.count(symbol) == 1)
    symbols = [symbol for symbol in sheet.symbols if symbol in "01" or symbol not in explained]
    if "1" in symbols or symbols == ["0"]:
        wall, floor = "1", "0"
    else:
        wall = max(
            (symbol for symbol in symbols if symbol in WALL_SYMBOLS), key=sheet.cells.count, default=""
        )
        floor = max(
            (symbol for symbol in symbols if symbol in FLOOR_SYMBOLS), key=sheet.cells.count, default=""
        )
    if strange := "".join(symbol for symbol in symbols if symbol not in wall + floor):
        cause = tr("it is unclear what {symbols} stands for", symbols=quoted(sheet, strange))
        raise Unclear(cause, sheet.line_of(min(map(sheet.find, strange[:8]))), Choice.WALLS)
    return wall


def _zero_may_be_wall(sheet: Sheet, markers: str) -> bool:
    """The border is all 0 but for the markers, and each marker has a 1 to step onto."""
    if not markers or "1" not in sheet.symbols:
        return False
    border = sheet.rows[0] + sheet.rows[-1] + "".join(row[0] + row[-1] for row in sheet.rows)

    def touches_one(row: int, col: int) -> bool:
        around = (Cell(row - 1, col), Cell(row + 1, col), Cell(row, col - 1), Cell(row, col + 1))
        return any(sheet.contains(cell) and sheet.at(cell) == "1" for cell in around)

    return not border.strip("0" + markers) and all(touches_one(*sheet.find(marker)) for marker in markers)


def _ends(sheet: Sheet, grid: Grid, walls: str, markers: str, choices: Choices) -> tuple[list[Cell], str]:
    chosen = (choices.start, choices.exit)
    found: Ends = (None, None)
    reason = ""
    if None in chosen:
        found, reason = _stated_ends(sheet, grid, walls, markers, chosen) or _ends_by_shape(
            sheet, grid, chosen
        )
    ends = [given or end for given, end in zip(chosen, found, strict=True)]
    if None in ends:
        raise Unclear(tr("it is unclear where {end} is", end=tr(END_NAMES[ends.index(None)])))
    return [end for end in ends if end], tr("as chosen") if any(chosen) else reason


def _stated_ends(sheet: Sheet, grid: Grid, walls: str, markers: str, chosen: Ends) -> tuple[Ends, str] | None:
    marked = (sheet.find(markers[0]), sheet.find(markers[1])) if markers else None
    if sheet.ends and marked and marked != sheet.ends:
        raise Unclear(tr("the number lines and the markers name different ends"))
    if marked:
        ours = markers.upper() == "SE"
        return marked, "" if ours else tr("marked {symbols}", symbols=quoted(sheet, markers))
    if sheet.ends:
        for other in sheet.other_ends:
            differs = any(not given and a != b for given, a, b in zip(chosen, sheet.ends, other, strict=True))
            if differs and all(sheet.contains(end) and sheet.at(end) not in walls for end in other):
                raise Unclear(
                    tr("the stated ends can be counted in more than one way: row or x first, from 0 or 1")
                )
        return sheet.ends, tr("as the file states")
    start, exit = (sheet.find(found) if (found := _single(sheet, mark, walls)) else None for mark in "SE")
    if sheet.is_line_art and start and "G" in sheet.symbols:
        goals = [sheet.cell(position) for position, symbol in enumerate(sheet.cells) if symbol == "G"]
        return (start, _nearest(grid, start, goals)), tr("the nearest G")
    if any(chosen) and (start or chosen[0]) and (exit or chosen[1]):
        return (start, exit), ""
    others = [symbol for symbol in sheet.symbols if symbol not in walls + FLOOR_SYMBOLS + "1"]
    places = [sheet.find(symbol) for symbol in others[:8] if sheet.cells.count(symbol) <= 2]
    if places := [place for place in places if place not in chosen]:
        cause = tr(
            "{symbols} may mark an end, but has no partner", symbols=quoted(sheet, sheet.at(places[0]))
        )
        raise Unclear(cause, sheet.line_of(places[0]))
    return None


def _nearest(grid: Grid, start: Cell, goals: Sequence[Cell]) -> Cell:
    maze = Maze.of(grid, start, start)
    distances = finish(flood(maze, maze.start))
    return min(goals, key=lambda goal: distances.moves_from(maze.index(goal)) or grid.size)


def _ends_by_shape(sheet: Sheet, grid: Grid, chosen: Ends) -> tuple[Ends, str]:
    """The two open corners; else exactly two gaps in the border; else the inner corners of a closed ring."""
    rows, cols = sheet.size
    corners = (Cell(1, 1), Cell(rows, cols))
    if not any(
        grid[row - 1, col - 1] for given, (row, col) in zip(chosen, corners, strict=True) if not given
    ):
        return corners, ""
    border = grid == 0
    border[1:-1, 1:-1] = False
    gaps = [sheet.cell(position) for position in np.flatnonzero(border)[:3].tolist()]
    if not gaps and sheet.is_line_art:
        raise Unclear(tr("the drawing is closed, and marks no entrance or exit"))
    if not gaps and min(rows, cols) > 2:
        return (Cell(2, 2), Cell(rows - 1, cols - 1)), tr("the inner corners of the ring")
    at_corner = any(gap.row in (1, rows) and gap.col in (1, cols) for gap in gaps)
    if len(gaps) == 2 and not at_corner and math.dist(*gaps) > 1:
        start, exit = gaps[::-1] if chosen[0] == gaps[1] or chosen[1] == gaps[0] else gaps
        return (start, exit), tr("the two gaps in the border")
    return corners, ""  # one of them is a wall, which the caller reports by name
