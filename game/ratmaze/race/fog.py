"""What a rat in fog can see and remembers, and the sensible explorer whose walk sets par there."""

from heapq import heappop, heappush
from itertools import count

import numpy as np

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.search import marks

UNSEEN, REMEMBERED, IN_SIGHT = 0, 1, 2
OPAQUE = frozenset({WALL, *(number for number, tile in enumerate(TILES) if tile.needs)})


class Fog:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.sight = marks.blank(maze)
        self._lit = np.empty(0, np.intp)
        self._around = np.add.outer([-maze.row_length, 0, maze.row_length], [-1, 0, 1]).ravel()
        self._eye: int | None = None
        self.look_from(maze.start)

    def look_from(self, eye: int) -> None:
        """See straight along each corridor, as far as a wall or a door, and whatever lines it."""
        if eye == self._eye:
            return
        tiles, floor = self.maze.tiles, [eye]
        for offset in self.maze.offsets[: len(DIRECTIONS)]:
            cell = eye + offset
            while tiles[cell] not in OPAQUE:
                floor.append(cell)
                cell += offset
        self.sight[self._lit] = REMEMBERED
        self._eye, self._lit = eye, np.array(floor)[:, None] + self._around
        self.sight[self._lit] = IN_SIGHT


EFFORT = 1_000_000  # cells looked at in planning. Past that, it plans only as far as it has seen

Plan = list[int]
"""Places, the next one last: states as far as the cells have been seen, and from there on minus each cell."""


def explore(rules: Rules) -> Job[int]:
    """What the walk costs, with 1 for each move wound back. The level must be one that can be won."""
    return Explorer(rules).walk()


class Explorer:
    """It sees what a player sees, and takes the best route on the hope that every unseen cell is open.

    While crumbs are missing, or a door bars the way, it makes for the nearest item or unseen cell instead.
    Out of a trap it winds back.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._fog = rules, Fog(rules.maze)
        self._trail, self._cost, self._effort = [rules.start], 0, 0
        self._hopeless: set[int] = set()
        self._sight = self._fog.sight.data  # a memoryview, which gives single values faster
        self._inside = np.pad(np.ones(rules.maze.matrix.shape, bool), 1).tobytes()
        self._offsets = [rules.maze.offsets[way] for way in rules.order]

    def walk(self) -> Job[int]:
        rules = self._rules
        while (here := self._trail[-1]) not in rules.goals:
            wants_cheese = rules.holdings(here).crumbs == len(rules.crumbs)
            plan = (yield from self._plan(here, to_cheese=True)) if wants_cheese else None
            moves = len(self._trail)
            if plan:
                yield from self._follow(plan, hoping=self._effort < EFFORT)
            if len(self._trail) > moves:
                continue
            if plan := (yield from self._plan(here, to_cheese=False)):
                yield from self._follow(plan, hoping=False)
            else:
                self._trail.pop()
                self._cost += 1
        return self._cost

    def _plan(self, start: int, to_cheese: bool) -> Job[Plan | None]:
        """A* to the cheese, or else to the nearest item or unseen cell. With none, all here is hopeless."""
        rules, maze = self._rules, self._rules.maze
        taken, keys = rules.states.taken(start), rules.holdings(start).keys
        exit_row, exit_col = maze.cell(maze.exit)
        costs, parents, queue, newest = {start: 0}, {start: 0}, [(0, 0, start)], count(0, -1)
        while queue:
            place = heappop(queue)[2]
            if place < 0:
                arrived = place == -maze.exit or not to_cheese or self._effort >= EFFORT
            else:
                arrived = place in rules.goals or (not to_cheese and rules.states.taken(place) != taken)
            if arrived:
                plan = [place]
                while parents[plan[-1]] != start:
                    plan.append(parents[plan[-1]])
                return plan
            for there, cost in self._believed_moves(place, keys):
                if costs[place] + cost < costs.get(there, 1 << 40) and there not in self._hopeless:
                    costs[there], parents[there] = costs[place] + cost, place
                    to_go = 0
                    if to_cheese:
                        row, col = divmod(self._cell(there), maze.row_length)
                        to_go = abs(row - exit_row) + abs(col - exit_col)
                    heappush(queue, (costs[there] + to_go, next(newest), there))
            self._effort += 1
            if self._effort % (SLICE // 8) == 0:
                yield None
        if not to_cheese:
            self._hopeless.update(costs)
        return None

    def _believed_moves(self, place: int, keys: str) -> list[tuple[int, int]]:
        rules, sight, here, moves = self._rules, self._sight, self._cell(place), []
        if place > 0:
            for offset, cost in rules.moves[place]:
                if sight[rules.states.cell(place + offset)] != UNSEEN:
                    moves.append((place + offset, cost))
        for offset in self._offsets:
            cell = here + offset
            if sight[cell] == UNSEEN:
                if self._inside[cell]:
                    moves.append((-cell, 1))
            elif place < 0 and (tile := TILES[rules.maze.tiles[cell]]).cost and tile.needs in keys:
                moves.append((-cell, tile.cost))
        return moves

    def _cell(self, place: int) -> int:
        return -place if place < 0 else self._rules.states.cell(place)

    def _follow(self, plan: Plan, hoping: bool) -> Job[None]:
        """Until an unseen cell of it turns out not to be floor or, unless `hoping`, is seen at all."""
        rules, sight = self._rules, self._fog.sight
        cells = np.array([self._cell(place) for place in plan])
        unseen = cells[sight[cells] == UNSEEN]
        surprises = unseen[rules.maze.ringed.take(unseen) != OPEN] if hoping else unseen
        for cell in cells[::-1].tolist():
            here = self._trail[-1]
            onward = [move for move in rules.moves[here] if rules.states.cell(here + move[0]) == cell]
            if not onward or here + onward[0][0] in self._hopeless:
                return
            self._trail.append(here + onward[0][0])
            self._cost += onward[0][1]
            self._fog.look_from(cell)
            yield None
            if self._trail[-1] in rules.goals or np.count_nonzero(sight.take(surprises)):
                return
