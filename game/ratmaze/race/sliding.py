"""Steering on a freehand level, where a slanting wall is a staircase of tiles and the rat slides along it."""

from collections import deque

from ratmaze.maze.directions import DIRECTIONS, Direction
from ratmaze.maze.grid import Maze
from ratmaze.race.run import REWIND, Move, Run
from ratmaze.race.steering import COAST, STEP, TAP, Steering, timed_move

LEAST_REACH, MOST_REACH = 3, 9  # moves; between these it is about a passage's width


def steering_for(maze: Maze, follow_corridors: bool, timed: bool) -> Steering:
    """Beside a cat every move is a decision, so none is made for the player."""
    slides = maze.drawing and not any(tile.cat for tile in maze.kinds)
    return SlidingSteering(maze, follow_corridors, timed) if slides else Steering(follow_corridors, timed)


class SlidingSteering(Steering):
    """The held keys give a heading, perhaps diagonal, and the rat makes the few moves that gain on it.

    They are ordinary moves at the ordinary pace, so a run is checked like any other.
    """

    def __init__(self, maze: Maze, follow_corridors: bool, timed: bool) -> None:
        """`follow_corridors` is only one of a record's rules here, since no corridor is one tile wide."""
        super().__init__(follow_corridors, timed)
        self._reach = min(max(maze.tiles_per_cell + 1, LEAST_REACH), MOST_REACH)
        self._heading: list[Direction] = []
        self._plan: deque[Direction] = deque()  # what is left of the moves that were chosen for that heading
        self._planned_from = 0
        self._momentum: Direction | None = None  # the key that it was running with, before this heading

    def turned_late(self, run: Run, tick: int) -> bool:
        return False  # it slides back to an opening that it has just passed

    def next_move(self, run: Run, tick: int) -> Move | None:
        presses = self._unserved[:1] or self._held[-1:]
        if self.route is not None or not presses or presses[0].way is REWIND:
            return super().next_move(run, tick)
        press, is_new = presses[0], bool(self._unserved)
        del self._unserved[:1]
        if not is_new and tick - press.tick < TAP:
            return None
        assert press.way is not REWIND
        sideways = press.way.turned(1), press.way.turned(3)
        heading = [press.way, *[way for held in self._held for way in sideways if way is held.way][-1:]]
        under_way = bool(run.moves) and tick == run.arrival
        if heading != self._heading:
            self._momentum = self._heading[0] if under_way and self._heading else None
            self._heading, self._plan = heading, deque()
        if not self._plan or run.state != self._planned_from:
            self._plan = deque(self._slide(run))
        if not self._plan:
            self.bump = press if is_new else self.bump
            return None
        way = self._plan.popleft()
        self._planned_from = run.rules.after(run.state, way) or 0
        undecided = press.tick + TAP - tick if press in self._held else 0
        return timed_move(run, tick, way, max(STEP, undecided) if under_way else TAP)

    def _slide(self, run: Run) -> list[Direction]:
        """A turn that was pressed early is for the opening ahead, even if one behind is a little nearer."""
        # Two keys take turns. Where it could slide either way, the rat keeps on as it was going.
        keyed = self._heading
        order = sorted(DIRECTIONS, key=lambda way: (way not in keyed, (way == run.heading) == (way in keyed)))
        nearest = self._moves_that_gain(run, order)
        if self._momentum is None or self._momentum.opposite in keyed:
            return nearest
        ahead = self._moves_that_gain(run, [way for way in order if way != self._momentum.opposite])
        return ahead if 0 < len(ahead) <= len(nearest) + COAST else nearest

    def _moves_that_gain(self, run: Run, order: list[Direction]) -> list[Direction]:
        """Breadth first, to the nearest tile that is further along the heading. So the rat never shuttles."""
        queue: deque[tuple[int, int, list[Direction]]] = deque([(run.state, 0, [])])
        seen = {run.state}
        while queue:
            state, gain, ways = queue.popleft()
            if gain > 0:
                return ways
            for way in order if len(ways) < self._reach else ():
                there = run.rules.after(state, way)
                further = gain + (way in self._heading) - (way.opposite in self._heading)
                if there and there not in seen and further >= -1:  # or it would solve the maze itself
                    seen.add(there)
                    queue.append((there, further, [*ways, way]))
        return []
