"""What a solver tells the world. It yields `KIND + state` for each thing that it does.

These are ints, not tuples, because a large maze gives tens of millions of them.
"""

from collections.abc import Generator, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States

SPAN = 2**25  # more than any level has states, so that a sum can be taken apart again

# With a stack that is the path to the rat:
PUSH = 0 * SPAN  # the rat moves on to this state
BACKTRACK = 1 * SPAN  # the top is popped, and the rat is back at this state
RETURN = 2 * SPAN  # the top call returns true to this state

# With a frontier of states that wait their turn:
VISIT = 3 * SPAN  # this state is taken out and looked at
TRACE = 4 * SPAN  # the route, followed backwards, reaches this state
ENQUEUE = 5 * SPAN  # this neighbour of the state being visited joins the frontier
SKIP = 6 * SPAN  # this state is taken out, but was visited already

FILL = 7 * SPAN  # this dead end is filled in
RECORD = 8 * SPAN  # the stack, with this state on top, is noted down as one of the routes

# These are not steps. They say something about the steps that follow.
FROM = 9 * SPAN  # the next step leads from this state
PRIORITY = 10 * SPAN  # plus a number: that of the next entry to join a priority queue


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_ROUTE = "no-route"
    GAVE_UP = "gave-up"


class Ending(NamedTuple):
    outcome: Outcome
    route: Sequence[int] = ()  # states, from the entrance to the exit
    reason: str = ""  # for giving up

    def cells(self, rules: Rules) -> States:
        return rules.states.cells(np.asarray(self.route, np.int32))


Search = Generator[int, None, Ending]
