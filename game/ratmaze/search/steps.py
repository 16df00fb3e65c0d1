"""A solver's events, made into steps that can each be drawn, explained and undone on their own."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.maze.directions import ALL_DIRECTIONS, Direction
from ratmaze.maze.rules import Rules
from ratmaze.maze.states import States
from ratmaze.solvers.events import (
    BACKTRACK,
    ENQUEUE,
    FILL,
    FROM,
    PRIORITY,
    PUSH,
    RETURN,
    SKIP,
    SPAN,
    TRACE,
    VISIT,
)

Packed = NDArray[np.int32]
"""Steps, each `(kind + state) * 8 + way`, which may spill into the sign bit."""

Flags = NDArray[np.bool_]
KINDS = PRIORITY // SPAN + 1
_STATE_BITS = SPAN.bit_length() - 1


class Step(NamedTuple):
    kind: int
    state: int  # the one that is added, removed, traced or filled
    way: Direction  # in which it was entered


def unpack(packed: int) -> Step:
    event, way = divmod(packed % 2**32, 8)
    return Step(event - event % SPAN, event % SPAN, ALL_DIRECTIONS[way])


def pack(step: Step) -> int:
    return (step.kind + step.state) * 8 + step.way


def states_of(steps: Packed) -> States:
    return steps >> 3 & SPAN - 1


def ways_of(steps: Packed) -> Packed:
    return steps & 7


def kind_numbers(steps: Packed) -> Packed:
    """0, 1, 2 and so on, for looking up in a table made by `by_kind`."""
    return steps >> 3 + _STATE_BITS & 15


def by_kind(amounts: dict[int, int], kind: type = np.int8) -> np.ndarray:
    table: np.ndarray = np.zeros(KINDS, kind)
    table[[each // SPAN for each in amounts]] = list(amounts.values())
    return table


def kinds_among(*kinds: int) -> Flags:
    return by_kind(dict.fromkeys(kinds, True), bool)


GROWTH = by_kind({PUSH: 1, ENQUEUE: 1, BACKTRACK: -1, RETURN: -1, VISIT: -1, SKIP: -1})
"""How each kind of step changes the size of the stack or queue."""

_MOVES_ON = kinds_among(PUSH, BACKTRACK, RETURN, VISIT, TRACE, FROM)  # the next step leads from its state
_GOES_BACK = kinds_among(BACKTRACK, RETURN, TRACE)  # it names the parent, and is about the state before
_TAKES = kinds_among(VISIT, SKIP)
_VISITS = kinds_among(PUSH, VISIT, FILL)
_VISITED = 8  # beside the way, in what is kept for each state


class Batch(NamedTuple):
    steps: Packed
    first_visits: Flags  # which steps visit a state for the first time
    priorities: Packed | None


class StepMaker:
    """An event names one state. Which way that lies, and from where, follows from the events before it."""

    def __init__(self, rules: Rules) -> None:
        self._states = rules.states
        self._here, self._priority = np.array([rules.start], np.int32), np.zeros(1, np.int32)  # the latest
        self._notes = np.zeros(rules.states.size, np.uint8)  # how each was last queued, and _VISITED
        self._notes[rules.start] = _VISITED
        self._reach = rules.maze.row_length + 1
        self._way_by_offset = np.zeros(2 * self._reach + 1, np.int32)
        self._way_by_offset[np.add(rules.maze.offsets, self._reach)] = ALL_DIRECTIONS

    def make(self, events: Packed, ranked: bool) -> Batch:
        """`ranked` if the events come with priorities."""
        events, priorities = self._without_priorities(events) if ranked else (events, None)
        kinds, named = (events >> _STATE_BITS).astype(np.intp), events & SPAN - 1
        moves_on = np.flatnonzero(_MOVES_ON.take(kinds))
        places = np.concatenate((self._here, named.take(moves_on)))
        before = places.repeat(np.diff(moves_on, prepend=-1, append=len(named) - 1))
        self._here = places[-1:]
        goes_back = np.flatnonzero(_GOES_BACK.take(kinds))
        offsets = self._states.cells(named) - self._states.cells(before)
        offsets[goes_back] *= -1
        states = named.astype(np.intp)
        states[goes_back] = before.take(goes_back)
        ways = self._way_by_offset.take(offsets + self._reach, mode="clip")
        self._recall_ways(kinds, states, ways)
        batch = Batch(
            (events - named + states.astype(np.int32)) * 8 + ways,
            self._first_visits(kinds, states),
            priorities,
        )
        is_step = events < FROM
        return (
            batch
            if is_step.all()
            else Batch(
                batch.steps[is_step],
                batch.first_visits[is_step],
                None if priorities is None else priorities[is_step],
            )
        )

    def _without_priorities(self, events: Packed) -> tuple[Packed, Packed]:
        """The other events, and for each the latest priority."""
        given = events >= PRIORITY
        latest = np.concatenate((self._priority, events.compress(given) - PRIORITY))
        kept, self._priority = np.flatnonzero(~given), latest[-1:]
        return events.take(kept), latest.take(kept - np.arange(len(kept)))

    def _recall_ways(self, kinds: np.ndarray, states: np.ndarray, ways: Packed) -> None:
        """A state is taken from a frontier long after it was entered."""
        queued, taken = np.flatnonzero(kinds == ENQUEUE // SPAN), np.flatnonzero(_TAKES.take(kinds))
        joining = states.take(queued)
        self._notes[joining] = self._notes.take(joining) & _VISITED | ways.take(queued).astype(np.uint8)
        ways[taken] = self._notes.take(states.take(taken)) & 7

    def _first_visits(self, kinds: np.ndarray, states: np.ndarray) -> Flags:
        notes = self._notes.take(states)
        first: Flags = _VISITS.take(kinds) & (notes < _VISITED)
        visits = np.flatnonzero(first)
        visited = states.take(visits)
        self._notes[visited] = notes.take(visits) | _VISITED
        if not np.diff(np.sort(visited.astype(np.int32))).all():  # rare, and telling which came first is slow
            first[np.delete(visits, np.unique(visited, return_index=True)[1])] = False
        return first
