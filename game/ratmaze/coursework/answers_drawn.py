"""The maze inside an answer: a mere echo of it, or a drawing with the route marked."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, islice, product

import numpy as np
from numpy.typing import NDArray

from ratmaze.coursework.routes import Referee, Route
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES, WALL

RouteOver = Callable[[frozenset[Cell]], Route | None]
"""A solver's route over just these cells, if there is one."""

Symbols = NDArray[np.str_]
MARKS = ("*", "2", "→↓←↑↘↙↖↗><^v", "+", "@", "oO", "●", "★")
PUNCTUATION = str.maketrans(dict.fromkeys(",[]{}'\"|", " "))
NOT_A_ROW = re.compile(r"[()]|->|[^\W\d]{3}")
PROSE = re.compile(r"[(\u4e00-\u9fff]|YES|Yes|NO|No")
BARE_PAIR = re.compile(r"(?:^|:)[ \t]{0,9}(\d{1,9})[ \t,]{1,9}(\d{1,9})[ \t\r]{0,9}$", re.M)
MOST_CELLS_COMPARED = 500_000  # in looking for the maze, in case a program floods its output with rows
MOST_TRIES = 50_000

_cell = lru_cache(maxsize=1 << 16)(Cell)  # a class's drawings share most of their cells


def take_out_grids(lines: list[str], maze: Maze) -> tuple[list[str], list[frozenset[Cell]]]:
    """The other lines, and the marked cells of each drawing."""
    lines, drawings = lines[:], []
    for ring, split in product((2, 0), (_spaced, _with_blanks)):
        height, width = maze.rows + ring, maze.cols + ring
        if sum(len(line) >= width - 1 for line in lines) < height:
            continue
        rows = [split(line.rpartition(":")[2], width) for line in lines]
        free, has_echo = 0, False
        most = max(4 * height, MOST_CELLS_COMPARED // (height * width + 100))
        for first, begin, end in islice(_windows(rows, height), most):
            if first < free:
                continue
            sized = first > 0 and lines[first - 1].rpartition(":")[2].split() == [
                str(maze.rows),
                str(maze.cols),
            ]
            if width == 2 and not sized and _is_route_from_zero(rows[first:end][: 2 * height], maze):
                free = end
                continue
            alone = first + height == end and (sized or first in (begin, free))
            marked = _marked(np.array(rows[first : first + height], "U2"), maze, alone or width > 3)
            if marked is None or (width == 2 and has_echo and not marked):
                continue
            drawings += [marked] if marked else []
            free, has_echo = first + height, has_echo or not marked
            lines[first - sized : free] = [""] * (height + sized)
    return lines, drawings


def _spaced(line: str, width: int) -> list[str] | None:
    if not width <= len(line) <= 8 * width + 20 or PROSE.search(line):
        return None
    words = line.translate(PUNCTUATION).split()
    if len(words) == width and max(map(len, set(words))) <= 2:
        return words
    return list(words[0]) if len(words) == 1 and len(words[0]) == width > 1 else None


def _with_blanks(line: str, width: int) -> list[str] | None:
    """A row in which the floor is a space."""
    # Without a ring, a row may end in floor.
    longest = width if line[1::2].strip() or len(line) < 2 * width - 1 else 2 * width
    line = line.rstrip().ljust(min(len(line), longest))
    if (
        not line
        or not width - 1 <= len(line) <= 2 * width
        or NOT_A_ROW.search(line)
        or re.search(r"\d", line)
    ):
        return None
    return list(line.ljust(width) if len(line) <= width else line.ljust(2 * width)[::2])


def _is_route_from_zero(rows: list[list[str] | None], maze: Maze) -> bool:
    """A cell to a line looks just like a maze of two columns."""
    if len(rows) < 2 or not all(row and "".join(row).isdecimal() for row in rows):
        return False
    cells = np.array(rows).astype(int)
    entrance, exit = (sorted(number - 1 for number in end) for end in maze.ends)
    ends, moves = (sorted(cells[0]), sorted(cells[-1])), abs(np.diff(cells, axis=0))
    # Most rows of a maze are a diagonal apart, so a route with diagonals has to show both of its ends.
    lengths = moves.max(axis=1) if entrance in ends else moves.sum(axis=1)
    return bool(cells.max(axis=0).min() <= 1 and exit in ends and (lengths == 1).all())


def with_pairs_as_cells(text: str, maze: Maze) -> Iterator[str]:
    """For a maze of two columns: the bare pairs in brackets, with and without those that could be an echo."""
    pairs = [" ".join(pair) for pair in BARE_PAIR.findall(text)]
    size, echo = [f"{maze.rows} {maze.cols}"], [f"{left} {right}" for left, right in maze.matrix.tolist()]
    for lead in ([], size, echo, size + echo):
        if pairs[: len(lead)] == lead:
            yield " ".join(f"({pair})" for pair in pairs[len(lead) :])


def _windows(rows: list[list[str] | None], height: int) -> Iterator[tuple[int, int, int]]:
    """Each line at which so many rows begin, with the bounds of the block of rows that they lie in."""
    begin = 0
    for are_rows, group in groupby(rows, bool):
        end = begin + len(list(group))
        if are_rows:
            yield from ((first, begin, end) for first in range(begin, end - height + 1))
        begin = end


def _marked(symbols: Symbols, maze: Maze, alone: bool) -> frozenset[Cell] | None:
    """No cells for an echo, and None if it is not this maze. Unless `alone`, it may be coordinates."""
    if len(symbols) > maze.rows:
        if len({*symbols[0], *symbols[-1], *symbols[:, 0], *symbols[:, -1]}) > 1:
            return None
        symbols = symbols[1:-1, 1:-1]
    walls, between = maze.matrix == WALL, np.ones(symbols.shape, bool)
    for row, col in maze.ends:
        between[row - 1, col - 1] = False
    as_filed = symbols == np.array([tile.symbol for tile in TILES])[maze.matrix]
    if (as_filed | (~between & np.isin(symbols, ("S", "E")))).all() and (maze.cols > 1 or as_filed.all()):
        return frozenset()
    if not alone:
        return None
    for mark in MARKS:
        marked = np.isin(symbols, list(mark))
        if not marked.any() or (marked == walls).all() or not _shows_walls(symbols, walls, ~marked):
            continue
        if maze.cols > 3 or marked[~between].all() or (mark != "2" and not np.char.isalnum(symbols).all()):
            return frozenset(map(_cell, *(np.argwhere(marked).T + 1).tolist()))
    is_echo = walls.any() and _shows_walls(symbols, walls, between) and len(np.unique(symbols[between])) <= 2
    return frozenset() if is_echo and (maze.cols > 3 or set(symbols.flat) <= set("01#.")) else None


def _shows_walls(symbols: Symbols, walls: NDArray[np.bool_], among: NDArray[np.bool_]) -> bool:
    used = symbols[walls & among]
    return not len(used) or bool(((symbols == used[0]) == walls)[among].all())


def drawn_route(marked: frozenset[Cell], rules: Rules, known: RouteOver) -> Route:
    """A drawing has no order, so any route that takes in just its marks will do, a solver's before others."""
    entrance, exit = rules.maze.ends
    cells = marked | {entrance, exit}
    if route := known(cells):
        return route
    deltas = [way.delta for way in rules.order]
    beside = {
        cell: [
            Cell(*there) for down, right in deltas if (there := (cell.row + down, cell.col + right)) in cells
        ]
        for cell in cells
    }
    route = _through_all(beside, entrance, exit)
    if not rules.reversible and (not route or Referee(rules).first_fault(route)):
        raise Problem(tr("The drawing does not show the order of its moves."))
    return route or _as_far_as_it_goes(beside, entrance, exit)


def _through_all(beside: dict[Cell, list[Cell]], entrance: Cell, exit: Cell) -> Route | None:
    if any(len(others) < 2 for cell, others in beside.items() if cell not in (entrance, exit)):
        return None
    route = {entrance: iter(beside[entrance])}  # each cell, with the ways on that are left to try
    for _ in range(MOST_TRIES + 2 * len(beside)):
        if not route:
            return None
        here = next(reversed(route))
        if here == exit and len(route) == len(beside):
            return tuple(route)
        if here != exit and (there := next((cell for cell in route[here] if cell not in route), None)):
            onward = sorted(beside[there], key=lambda cell: sum(near not in route for near in beside[cell]))
            route[there] = iter(onward)
        else:
            route.popitem()
    raise Problem(tr("The drawing does not show the order of its moves."))


def _as_far_as_it_goes(beside: dict[Cell, list[Cell]], entrance: Cell, exit: Cell) -> Route:
    """For marks that are no route: to where they break off, or into their first dead end and back."""
    parents, queue = {entrance: entrance}, [entrance]
    for here in queue:
        for there in beside[here]:
            if there not in parents:
                parents[there] = here
                queue.append(there)
    route = [exit if exit in parents else queue[-1]]
    while route[-1] != entrance:
        route.append(parents[route[-1]])
    route.reverse()
    if exit not in parents:
        return tuple(route)
    spare = beside.keys() - set(route)
    for place, here in enumerate(route):
        for there in beside[here]:
            if there in spare:
                return (*route[: place + 1], there, *route[place:])
    raise Problem(tr("The drawing has marks that do not join its route."))
