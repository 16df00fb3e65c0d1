"""A priority queue of states: a heap of the priorities in use, and a stack of states for each."""

from collections.abc import Iterator
from heapq import heappop, heappush


class PriorityQueue(dict[int, list[int]]):
    """`queue[priority].append(state)` adds an entry."""

    def __init__(self) -> None:
        self._heap: list[int] = []

    def __missing__(self, priority: int) -> list[int]:
        heappush(self._heap, priority)
        return self.setdefault(priority, [])

    def take_each(self) -> Iterator[int]:
        """Remove and give states until there are none: the least priority first, and of equals the newest."""
        heap = self._heap
        while heap:
            if states := self[heap[0]]:
                yield states.pop()
            else:
                del self[heappop(heap)]
