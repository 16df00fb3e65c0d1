"""The least cost between every state and one end of a level."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.directions import ALL_DIRECTIONS, has_diagonals
from ratmaze.maze.move_table import MoveLookup
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.solution import ending_of
from ratmaze.solvers.astar import ASTAR
from ratmaze.solvers.bfs import BFS


@dataclass(frozen=True)
class Distances:
    rules: Rules
    _costs: NDArray[np.int32]  # one more than the cost, so that 0 can mean no route

    def cost(self, state: int) -> int | None:
        return int(self._costs[state]) - 1 if self._costs[state] else None

    def cells_reached(self) -> NDArray[np.bool_]:
        if not self.rules.layered:
            return self._costs > 0
        cells = np.zeros(len(self.rules.maze.tiles), bool)
        cells[self.rules.states.cells(np.flatnonzero(self._costs).astype(np.int32))] = True
        return cells

    def downhill(self, state: int) -> Iterator[int]:
        """With costs to win, the states of a cheapest route from this one; none if there is no route."""
        costs, moves = self._costs.data, self.rules.moves
        while left := costs[state]:
            yield state
            if left == 1:
                return
            for offset, cost in moves[state]:
                if costs[state + offset] == left - cost > 0:
                    state += offset
                    break

    def route_from(self, state: int) -> Job[States]:
        """The cells of that route."""
        route, states = array("i"), self.downhill(state)
        while piece := list(islice(states, SLICE // 2)):
            route.extend(piece)
            yield None
        return self.rules.states.cells(np.asarray(route, np.int32))


def costs_from_start(rules: Rules) -> Job[Distances]:
    yield from rules.prepare()
    return (yield from _spread(rules, rules.moves, [rules.start]))


def costs_to_win(rules: Rules) -> Job[Distances]:
    yield from rules.prepare()
    return (yield from _spread(rules, (yield from rules.moves_into()), rules.goals))


def _spread(rules: Rules, moves: MoveLookup, sources: Iterable[int]) -> Job[Distances]:
    """Costs are small whole numbers, so the states can simply be gone through cost by cost."""
    table = np.zeros(rules.states.size, np.int32)
    costs = table.data  # a memoryview, which takes single values far faster than NumPy does
    due = defaultdict(list, {1: list(sources)})
    table[due[1]] = 1
    so_far, count, pause = 0, 0, SLICE // 4 if rules.layered else SLICE
    while due:
        so_far += 1
        for here in due.pop(so_far, ()):
            for offset, cost in moves[here]:
                there = here + offset
                if not 0 < costs[there] <= so_far + cost:
                    costs[there] = so_far + cost
                    due[so_far + cost].append(there)
            count += 1
            if count % pause == 0:
                yield None if rules.layered else count / rules.maze.open_count
    return Distances(rules, table)


def cheapest_route(rules: Rules) -> Job[States]:
    """Its cells, without the memory that a log of the search would take; none if there is no route."""
    ending = yield from ending_of(ASTAR if rules.maze.weighted else BFS, rules)
    return ending.cells(rules)


def diagonals_would_help(rules: Rules) -> Job[bool]:
    """For a maze with no route by these rules: whether eight directions would give it one."""
    if has_diagonals(rules.order):
        return False
    return len((yield from cheapest_route(Rules(rules.maze, ALL_DIRECTIONS)))) > 0
