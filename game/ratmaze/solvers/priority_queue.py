"""A priority queue of states: a heap of the priorities in use, and a stack of states for each."""

from array import array
from collections.abc import Iterator
from heapq import heappop, heappush


class PriorityQueue(dict[int, "array[int]"]):
    """`queue[priority].append(state)` adds an entry. Millions of them take little room."""

    def __init__(self) -> None:
        self._heap: list[int] = []

    def __missing__(self, priority: int) -> "array[int]":
        heappush(self._heap, priority)
        self[priority] = states = array("i")
        return states

    def take_each(self) -> Iterator[int]:
        """Remove and give states until there are none: the least priority first, and of equals the newest."""
        heap = self._heap
        while heap:
            least = heap[0]
            states = self[least]
            while states and heap[0] == least:
                yield states.pop()
            if heap[0] == least:
                del self[heappop(heap)]
