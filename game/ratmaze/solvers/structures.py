"""What solvers keep while they work: tables with an entry for each state, and a priority queue.

A state is a small int, so it can be an index. That takes a tenth of the room of a set or a dict.
"""

from array import array
from collections.abc import Iterator
from heapq import heappop, heappush

from ratmaze.maze.rules import Rules


def flags(rules: Rules) -> bytearray:
    """False for each state."""
    return bytearray(rules.states.size)


def numbers(rules: Rules) -> "array[int]":
    """0 for each state. No state is 0, so in a table of parents it means none."""
    return array("I", [0]) * rules.states.size


class PriorityQueue:
    """Many states share a priority, so each priority has a stack of them, and the heap stays small."""

    def __init__(self) -> None:
        self._stacks: dict[int, array[int]] = {}
        self._heap: list[int] = []  # the priorities that have a stack

    def add(self, state: int, priority: int) -> None:
        try:
            self._stacks[priority].append(state)
        except KeyError:  # the first state with this priority
            self._stacks[priority] = array("I", [state])
            heappush(self._heap, priority)

    def take_each(self) -> Iterator[int]:
        """Remove and give states until there are none: the least priority first, and of equals the newest."""
        stacks, heap = self._stacks, self._heap
        while heap:
            if stack := stacks[heap[0]]:
                yield stack.pop()
            else:
                del stacks[heappop(heap)]
