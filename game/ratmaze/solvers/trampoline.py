"""Running nested calls from a list, since Python's own stack holds only about a thousand."""

from collections.abc import Generator

Call = Generator["int | Call", bool | None, bool]
"""A running call. It yields events, and yields a sub-call to be sent back that call's answer."""


def trampoline(first: Call, limit: int) -> Generator[int, None, bool]:
    """Raises RecursionError rather than have more than `limit` calls open."""
    calls = [first]
    answer = None
    try:
        while calls:
            try:
                asked = calls[-1].send(answer)
            except StopIteration as returned:
                calls.pop()
                answer = returned.value
                continue
            answer = None
            if isinstance(asked, int):
                yield asked
            elif len(calls) == limit:
                raise RecursionError
            else:
                calls.append(asked)
    finally:
        calls.clear()
    return bool(answer)
