"""Running nested calls from a list, since Python's own stack holds only about a thousand."""

import gc
from collections.abc import Generator

from ratmaze.solvers.events import WAIT

Call = Generator["int | Call", bool | None, bool]
"""A running call. It yields events, and yields a sub-call to be sent back that call's answer."""

DEEP = 20_000  # beyond this, the garbage collector's looking at every call would freeze the window


def trampoline(first: Call) -> Generator[int, None, bool]:
    calls = [first]
    answer = None
    try:
        while calls:
            try:
                asked = calls[-1].send(answer)
            except StopIteration as returned:
                calls.pop()
                answer = returned.value
                if answer:
                    yield WAIT  # success returns through every call, and there may be millions
                continue
            answer = None
            if isinstance(asked, int):
                yield asked
            else:
                calls.append(asked)
                if len(calls) == DEEP:
                    gc.disable()
    finally:
        calls.clear()
        gc.enable()
    return bool(answer)
