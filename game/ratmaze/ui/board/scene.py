"""What there is to draw on a board, and how a run or a search becomes that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ratmaze.maze.directions import has_diagonals
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES
from ratmaze.race.fog import IN_SIGHT, UNSEEN
from ratmaze.race.run import REWIND, Run
from ratmaze.search.cursor import Cursor
from ratmaze.search.distances import Distances
from ratmaze.search.marks import Marks, Stride, along
from ratmaze.solvers.events import RETURN, Outcome
from ratmaze.ui.board.palette import Palette


class TrailStyle(NamedTuple):
    """How a trail looks. Sizes are in hundredths of a cell."""

    colour_name: str
    width: int
    lane: int = 0  # off the corridor's middle, so that several trails can run side by side
    dashed: bool = False
    tints: bool = False  # abandoned cells change the floor's colour too

    def colour(self, palette: Palette) -> str:
        return str(getattr(palette, self.colour_name))


TRAIL = TrailStyle("trail", 20, tints=True)
YOURS = TrailStyle("trail", 15, lane=-10)
RIVALS = TrailStyle("rival", 11, lane=11)
SHORTEST = TrailStyle("shortest", 10, lane=28, dashed=True)
SHORTEST_ALONE = TrailStyle("shortest", 14, dashed=True)
BEST = TrailStyle("shortest", 17)
EARLIER = TrailStyle("abandoned", 11)  # trail laid before the latest item was taken, which marks nothing now


MOST_STRANDS = 300  # moves; a longer trail is drawn in the tiles, where it costs nothing


class Trail(NamedTuple):
    marks: Marks
    style: TrailStyle
    tip: Stride | None = None  # the move under way, at which the trail ends
    cells: Sequence[int] | None = None  # in order, for a trail that may run over itself


class Pose(NamedTuple):
    angle: float  # degrees anticlockwise from facing up
    lunge: float = 0  # cells forward, for a bump
    other_foot: bool = False
    flinching: bool = False


class Rat(NamedTuple):
    stride: Stride
    pose: Pose
    coat: str = "grey"


class Change(NamedTuple):
    """The level `progress` of the way from one state to the next: what is taken, and where the cat is."""

    rules: Rules
    before: int
    after: int
    progress: float = 1
    undoing: bool = False  # a pop, so `before` was reached from `after`

    @property
    def forwards(self) -> tuple[int, int, float]:
        """The earlier state, the later one, and how far it is from one to the other."""
        if self.undoing:
            return self.after, self.before, 1 - self.progress
        return self.before, self.after, self.progress


class Matrix(NamedTuple):
    """The maze as a program holds it. Colourings are those of `numbers.py`."""

    marks: Marks
    entrance: int  # its colouring
    marked: tuple[int, ...]  # the colourings of the cells that the program has marked
    current: int
    unmarked_exit: bool = False


class DistanceLabels(NamedTuple):
    marks: Marks  # which say what has been reached
    entrance: int  # its colouring
    of_cells: Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Scene:
    maze: Maze
    trails: Sequence[Trail] = ()
    rats: Sequence[Rat] = ()
    sight: Grid | None = None  # in fog
    shaded: Grid | None = None  # cells to hatch
    crates: Sequence[Cell] = ()
    outlined: Sequence[Cell] = ()
    cheese: bool = True
    meal: float | None = None  # seconds since the last of the rats began to eat it
    world: str = ""  # nothing for the plain board
    change: Change | None = None  # None shows the level as it begins
    foreseen: Sequence[Change] = ()  # moves for which to show where the cat would go
    matrix: Matrix | None = None  # in place of all the above, where cells are large enough to read
    distances: DistanceLabels | None = None
    as_tiles: bool = False  # even if the level has a picture

    @property
    def on_picture(self) -> bool:
        """Fog, numbers and a world are all made of tiles."""
        needs_tiles = self.as_tiles or self.world or self.matrix or self.sight is not None
        return self.maze.drawing is not None and not needs_tiles

    @property
    def diagonal(self) -> bool:
        """Whether the rules allow diagonal moves."""
        return self.change is not None and has_diagonals(self.change.rules.order)

    def sees(self, cell: int) -> bool:
        return self.sight is None or self.sight[cell] == IN_SIGHT

    def has_seen(self, cell: int) -> bool:
        return self.sight is None or self.sight[cell] != UNSEEN


def position(maze: Maze, stride: Stride) -> tuple[float, float]:
    """The (row, column) of a rat, which is between two cells while it moves."""
    (row, col), (to_row, to_col) = maze.cell(stride.origin), maze.cell(stride.target)
    return row + (to_row - row) * stride.progress, col + (to_col - col) * stride.progress


def trail_of(run: Run, style: TrailStyle, stride: Stride) -> Trail:
    return Trail(run.marks, style, stride)


def strands_of(run: Run, stride: Stride) -> Trail:
    return Trail(
        run.marks, TRAIL, stride, _in_order(run.rules, run.trail) if not run.rules.reversible else None
    )


def best_route(to_win: Distances) -> Trail:
    rules = to_win.rules
    states = list(to_win.downhill(rules.start))
    marks = along(rules.maze, rules.states.cells(np.array(states, np.int32)))
    return Trail(marks, BEST, cells=_in_order(rules, states))


def _in_order(rules: Rules, states: Sequence[int]) -> list[int] | None:
    """The cells, unless there are too many for strands, or no move could run over another."""
    if rules.reversible or has_diagonals(rules.order) or len(states) > MOST_STRANDS:
        return None
    return list(map(rules.states.cell, states))


def searched_cells(cursor: Cursor) -> list[int] | None:
    """A walker's stack from its foot, or the route that any solver has found."""
    if cursor.at_cheese or (cursor.last and cursor.last.kind == RETURN):
        route = cursor.trace.route
        has_strands = 0 < len(route) <= MOST_STRANDS and _in_order(cursor.rules, ()) is not None
        return list(route.tolist()) if has_strands else None
    if not cursor.trace.solver.walks or cursor.rules.reversible or cursor.depth > MOST_STRANDS:
        return None
    stack = cursor.contents()
    return _in_order(cursor.rules, [stack[place].state for place in reversed(range(len(stack)))])


def change_of(run: Run, progress: float) -> Change:
    return Change(run.rules, run.previous_state, run.state, progress, run.move.way is REWIND)


def change_at(cursor: Cursor, stride: Stride) -> Change:
    return Change(cursor.rules, cursor.previous_state, cursor.state, stride.progress, stride.winding_back)


def search_scene(
    cursor: Cursor, rat: Rat, under: Sequence[Trail] = (), outlined: Sequence[Cell] = ()
) -> Scene:
    marks, leg, stride = cursor.marks, cursor.present_leg, rat.stride
    cells = searched_cells(cursor)
    trails = [Trail(marks, TRAIL, stride, cells)]
    if leg is not None:
        begins = _latest_item(cursor.rules, cells or ())
        earlier = Trail(Marks(marks.trail & ~leg), EARLIER, cells=cells and cells[: begins + 1])
        trails = [earlier, Trail(marks._replace(trail=leg), TRAIL, stride, cells and cells[begins:])]
    if not under and (route := listed_route(cursor)):
        under = [Trail(route, SHORTEST)]
    change = change_at(cursor, stride)
    return Scene(cursor.trace.maze, [*under, *trails], [rat], outlined=outlined, change=change)


def _latest_item(rules: Rules, cells: Sequence[int]) -> int:
    """The place in a route at which it last takes something."""
    tiles = ((place, cell, TILES[rules.maze.tiles[cell]]) for place, cell in reversed(list(enumerate(cells))))
    return max({tile.gives or cell: place for place, cell, tile in tiles if tile.is_item}.values(), default=0)


def listed_route(cursor: Cursor) -> Marks | None:
    """The route that a solver reports once it has listed them all, and its stack is empty."""
    if cursor.outcome is Outcome.SOLVED and cursor.trace.solver.lists_routes:
        return along(cursor.trace.maze, cursor.trace.route)
    return None
