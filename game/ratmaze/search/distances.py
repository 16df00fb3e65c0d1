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
from ratmaze.maze.move_table import LayerMoves, ManyStates, MoveLookup
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.search.solution import ending_of
from ratmaze.solvers.astar import ASTAR
from ratmaze.solvers.bfs import BFS

UNREACHED = 2**31 - 1
WIDE = 32  # states: a frontier from which NumPy finds the moves sooner than a loop does


@dataclass(frozen=True)
class Distances:
    rules: Rules
    _costs: NDArray[np.int32]

    def cost(self, state: int) -> int | None:
        return None if self._costs[state] == UNREACHED else int(self._costs[state])

    def cells_reached(self) -> NDArray[np.bool_]:
        return self.rules.states.any_by_cell(self._costs != UNREACHED)

    def downhill(self, state: int) -> Iterator[int]:
        """With costs to win, the states of a cheapest route from this one; none if there is no route."""
        costs, moves = self._costs.data, self.rules.moves
        while (left := costs[state]) != UNREACHED:
            yield state
            if left == 0:
                return
            for offset, cost in moves[state]:
                if costs[state + offset] == left - cost:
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
    return (yield from _spread(rules, rules.moves, [rules.start]))


def costs_to_win(rules: Rules) -> Job[Distances]:
    return (yield from _spread(rules, (yield from rules.moves_into()), rules.goals))


def _spread(rules: Rules, moves: MoveLookup, sources: Iterable[int]) -> Job[Distances]:
    """Dijkstra's algorithm. Costs are small whole numbers, so it takes a whole frontier for each in turn."""
    table = np.full(rules.states.size, UNREACHED, np.int32)
    costs = table.data  # a memoryview, which takes single values far faster than NumPy does
    frontiers = defaultdict(list, {0: list(sources)})
    table[frontiers[0]] = 0
    so_far, count, pause = 0, 0, SLICE // 4 if rules.layered else SLICE
    while frontiers:
        frontier = frontiers.pop(so_far, [])
        if len(frontier) >= WIDE and isinstance(moves, LayerMoves):
            # NumPy takes all but the few states at items and doors, which are left to the loop below.
            onward, frontier = moves.from_many(np.array(frontier, np.int64))
            for cost, states in onward.items():
                frontiers[so_far + cost] += _improved(table, states, so_far + cost).tolist()
            yield None
        for here in frontier:
            for offset, cost in moves[here]:
                there = here + offset
                if so_far + cost < costs[there]:
                    costs[there] = so_far + cost
                    frontiers[so_far + cost].append(there)
            count += 1
            if count % pause == 0:
                yield None if rules.layered else count / rules.maze.open_count
        so_far += 1
    return Distances(rules, table)


def _improved(table: NDArray[np.int32], states: ManyStates, cost: int) -> ManyStates:
    """Give that cost to those of the states that had a higher one. Each of them is returned once."""
    states = states.compress(table.take(states) > cost)
    table[states] = tickets = np.arange(len(states))  # of a state's copies, one ticket stays in the table
    states = states.compress(table.take(states) == tickets)
    table[states] = cost
    return states


def cheapest_route(rules: Rules) -> Job[States]:
    """Its cells, without the memory that a log of the search would take; none if there is no route."""
    if rules.has_items and not rules.has_cat and not rules.maze.weighted:
        # The very route that BFS finds, without taking millions of states one at a time.
        to_win = yield from costs_to_win(rules)
        return (yield from to_win.route_from(rules.start))
    ending = yield from ending_of(ASTAR if rules.maze.weighted else BFS, rules)
    return ending.cells(rules)


def diagonals_would_help(rules: Rules) -> Job[bool]:
    """For a maze with no route by these rules: whether eight directions would give it one."""
    if has_diagonals(rules.order):
        return False
    return len((yield from cheapest_route(Rules(rules.maze, ALL_DIRECTIONS)))) > 0
