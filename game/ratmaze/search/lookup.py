"""Finding steps of a kind in a search's log, a little at a time."""

import numpy as np

from ratmaze.jobs import Job
from ratmaze.search.cursor import LONGEST_MOVE
from ratmaze.search.steps import kind_numbers, kinds_among, states_of, ways_of
from ratmaze.search.trace import Trace


def find_step(
    trace: Trace, kinds: tuple[int, ...], first: int = 0, skip: int = 0, move: tuple[int, int] | None = None
) -> Job[int | None]:
    """The number of the next step of those kinds, past `skip` of them. The solver runs on as needed.

    With `move`, only a step from the first of those cells to the second counts.
    """
    wanted = kinds_among(*kinds)
    while first < trace.steps or trace.outcome is None:
        if first < trace.steps:
            end = min(trace.steps, first + LONGEST_MOVE)
            steps = trace.log.steps(first, end)
            matches = wanted.take(kind_numbers(steps))
            if move:
                matches &= trace.rules.states.cells(states_of(steps)) == move[1]
                matches &= ways_of(steps) == trace.maze.offsets.index(move[1] - move[0])
            found = np.flatnonzero(matches)
            if skip < len(found):
                return first + int(found[skip])
            first, skip = end, skip - len(found)
        else:
            trace.extend()
        yield None
    return None
