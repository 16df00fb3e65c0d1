"""A priority queue of states: a heap of the priorities in use, and a stack of states for each."""

from array import array
from collections.abc import Iterator, MutableSequence
from heapq import heappop, heappush

from ratmaze.maze.rules import Rules
from ratmaze.solvers.tables import lists_fit


class PriorityQueue(dict[int, MutableSequence[int]]):
    """`queue[priority].append(state)` adds an entry."""

    def __init__(self, rules: Rules) -> None:
        self._lists_fit = lists_fit(rules)
        self._heap: list[int] = []

    def __missing__(self, priority: int) -> MutableSequence[int]:
        heappush(self._heap, priority)
        return self.setdefault(priority, [] if self._lists_fit else array("i"))

    def take_each(self) -> Iterator[int]:
        """Remove and give states until there are none: the least priority first, and of equals the newest."""
        heap = self._heap
        while heap:
            if states := self[heap[0]]:
                yield states.pop()
            else:
                del self[heappop(heap)]
