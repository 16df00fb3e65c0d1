"""How often a level's best route goes against a player's first plan, which is to ignore the cat."""

import numpy as np

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import CAT, OPEN
from ratmaze.search.distances import costs_to_win

APART = 2  # moves that follow the plan, before going against it counts as a new surprise


def count_surprises(maze: Maze) -> Job[int | None]:
    """Of several best routes, the one with the fewest counts. None if there is no route."""
    rules = Rules(maze)
    truth = yield from costs_to_win(rules)
    if (least := truth.cost(rules.start)) is None:
        return None
    catless = Rules(Maze.of(np.where(maze.matrix == CAT, OPEN, maze.matrix), *maze.ends))
    plan = yield from costs_to_win(catless)

    def planned(state: int) -> int:
        cell, taken, _ = rules.states.situation(state)
        return plan.cost(catless.states.number(cell, taken)) or 0

    # For each cost still to pay: the fewest surprises so far, by state and by moves since the last one.
    fewest: dict[int, dict[tuple[int, int], int]] = {least: {(rules.start, APART): 0}}
    for left in range(least, 0, -1):
        for (here, since), surprises in fewest.pop(left, {}).items():
            for offset, cost in rules.moves[here]:
                if truth.cost(there := here + offset) == left - cost:
                    is_against = planned(there) + cost > planned(here)
                    key = there, 0 if is_against else min(APART, since + 1)
                    total, onward = (
                        surprises + (is_against and since == APART),
                        fewest.setdefault(left - cost, {}),
                    )
                    onward[key] = min(total, onward.get(key, total))
        if left % (SLICE // 64) == 0:
            yield None
    return min(fewest[0].values())
