"""Turns the cells that a pointer passes over into moves for the rat."""

from collections import deque

from ratmaze.maze.directions import Direction
from ratmaze.race.run import REWIND, Run, Way

REACH = 3  # moves that may be filled in where the pointer cuts a corner; more would solve the maze


class RouteTracer:
    def __init__(self, run: Run) -> None:
        self.route: deque[Way] = deque()  # the moves that the rat has yet to make
        self._rules = run.rules
        self._trail = run.trail  # as it will be once they are made

    def extend_to(self, cell: int) -> None:
        """Does nothing if the cell is out of reach."""
        rules, trail = self._rules, self._trail
        if rules.won(trail[-1]):
            return
        ways = self._ways_to(cell)
        if len(ways) != 1 and len(trail) > 1 and rules.states.cell(trail[-2]) == cell:
            self._wind_back()  # against a current, or from the cat
            return
        for way in ways:
            there = rules.after(trail[-1], way) or 0
            # Going back with a crumb just taken, or to lure the cat, leads somewhere new, and so is a move.
            if len(trail) > 1 and there == trail[-2]:
                self._wind_back()
            else:
                trail.append(there)
                self.route.append(way)

    def _wind_back(self) -> None:
        self._trail.pop()
        if self.route and self.route[-1] is not REWIND:
            self.route.pop()
        else:
            self.route.append(REWIND)

    def _ways_to(self, cell: int) -> list[Direction]:
        """Breadth first, and never into the cat's paws. Beside a cat, no move is filled in."""
        rules, reach = self._rules, 1 if self._rules.has_cat else REACH
        queue: deque[tuple[int, list[Direction]]] = deque([(self._trail[-1], [])])
        while queue:
            state, ways = queue.popleft()
            if rules.states.cell(state) == cell:
                return ways
            if len(ways) < reach and not rules.won(state):
                onward = ((rules.after(state, way), way) for way in rules.order)
                queue += ((there, [*ways, way]) for there, way in onward if there and not rules.caught(there))
        return []
