"""Running a recursive search millions of calls deep, where Python's own stack holds about a thousand."""

from array import array
from collections import deque
from collections.abc import Callable, Generator, MutableSequence

LIVE_CALLS = 256  # with many more, each look that the garbage collector takes at them freezes the window


class Call(int):
    """`answer = yield Call(argument)` stands for `answer = function(argument)`."""


Running = Generator[int, bool | None, bool]


def trampoline(
    function: Callable[[int], Running], argument: int, marked: MutableSequence[int], limit: int
) -> Generator[int, None, bool]:
    """Passes on the function's events. Raises RecursionError rather than open more than `limit` calls.

    Of older calls only the argument is kept, and they are rebuilt when they are returned to.
    """
    arguments, calls = array("i", [argument]), deque([function(argument)], LIVE_CALLS)
    answer = None
    while True:
        try:
            asked = calls[-1].send(answer)
        except StopIteration as returned:
            calls.pop()
            answer, inner = returned.value, arguments.pop()
            if not arguments:
                return bool(answer)
            if not calls:
                calls.append(_rebuilt(function(arguments[-1]), inner, marked))
            continue
        answer = None
        if type(asked) is not Call:
            yield asked
        elif len(arguments) == limit:
            raise RecursionError
        else:
            arguments.append(asked)
            calls.append(function(arguments[-1]))


def _rebuilt(call: Running, inner: int, marked: MutableSequence[int]) -> Running:
    """Run a call again up to its call for `inner`. The neighbours before that one are all marked."""
    marked[inner] = False
    while type(next(call)) is not Call:
        pass
    marked[inner] = True
    return call
