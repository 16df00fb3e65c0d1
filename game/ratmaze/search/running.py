"""A solver under way, for whoever wants its events a few at a time and then its ending."""

import struct
from collections.abc import Callable
from itertools import islice

import numpy as np

from ratmaze.jobs import SLICE, Job
from ratmaze.maze.rules import Rules
from ratmaze.search.steps import Packed
from ratmaze.solvers.events import Ending, Search
from ratmaze.solvers.solver import Solver


class RunningSearch:
    def __init__(self, search: Search) -> None:
        self._search = search
        self.ending: Ending | None = None  # until more events have been asked for than there are

    def take(self, most: int) -> list[int]:
        events: list[int] = []
        try:  # `append` lets nothing through the filter; `list` would swallow what the search returns
            next(filter(events.append, islice(self._search, most)))
        except StopIteration as stop:
            self.ending = self.ending or stop.value
        return events


def slice_length(rules: Rules) -> int:
    """How many events go between two pauses. They are slower among items or a cat."""
    return SLICE // 4 if rules.layered else SLICE


def ending_of(solver: Solver, rules: Rules, hear: Callable[[Packed], object] | None = None) -> Job[Ending]:
    """Run a solver. `hear` is given a slice of its events before each pause."""
    yield from rules.prepare()
    search = RunningSearch(solver.search(rules))
    while search.ending is None:
        events = search.take(slice_length(rules))
        if hear:  # `struct` packs them twice as fast as NumPy does
            hear(np.frombuffer(struct.pack(f"{len(events)}i", *events), np.int32))
        yield None
    return search.ending
