"""One rat's way through a maze. Player, ghost and rival are each a Run that is fed timed moves."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ratmaze.maze.directions import Direction
from ratmaze.maze.rules import Rules
from ratmaze.search.marks import Marks, Stride, at_start, blank

TICKS_PER_SECOND = 200
MOST_MOVES_A_TICK = 150  # or a rival with millions of dead ends would freeze the window
REWIND = None

Way = Direction | None
"""A direction, or REWIND: wind the trail back one move, undoing whatever that move did."""


class Move(NamedTuple):
    tick: int  # when it starts
    way: Way
    ticks: int  # how long it takes


class Strand(NamedTuple):
    """One move's length of trail, and how things stood before it was laid."""

    way: Direction
    state: int
    cost: int


class Run:
    def __init__(self, rules: Rules, script: Iterable[Move] = ()) -> None:
        self.rules, self.maze = rules, rules.maze
        self.state = self.previous_state = rules.start  # where its present move ends, and where that began
        self.cost = 0  # of its moves, less those that were undone
        self.move = Move(0, REWIND, 0)
        self.heading = at_start(self.maze).heading
        self.winding_back = False
        self.moves: list[Move] = []
        self._laid, self._abandoned = blank(self.maze), blank(self.maze)
        self.marks = Marks(self._laid, self._abandoned)
        self._trail: list[Strand] = []
        self._strands: Counter[tuple[int, Direction]] = Counter()  # a loop may lay trail twice
        self._script = iter(script)
        self._cue = next(self._script, None)

    @property
    def cell(self) -> int:
        return self.rules.states.cell(self.state)

    @property
    def arrival(self) -> int:
        """The tick at which the present move ends."""
        return self.move.tick + self.move.ticks

    @property
    def trail(self) -> list[int]:
        """The states that winding back would pass through, from the start to the present one."""
        return [*(strand.state for strand in self._trail), self.state]

    def finished(self, tick: int) -> bool:
        return tick >= self.arrival and self.rules.won(self.state)

    def can_go(self, way: Way) -> bool:
        return bool(self._trail if way is REWIND else self.rules.after(self.state, way))

    def cost_of(self, way: Way) -> int:
        """In steps' time, for the next move. Winding back takes one, whatever the ground."""
        return 1 if way is REWIND else self.rules.cost(self.state, way)

    def go(self, move: Move) -> None:
        """It must be one that the rat `can_go`."""
        before, way = self.state, move.way
        if way is REWIND:
            self.cost = self._trail[-1].cost
            self._wind_in()
        else:
            there, cost = self.rules.after(before, way) or before, self.cost
            self.cost += self.rules.cost(before, way)
            if self._trail and self._trail[-1].state == there:
                self._wind_in()
            else:
                self._trail.append(Strand(way, before, cost))
                self.state, self.heading, self.winding_back = there, way, False
                self._lay(way, 1)
        self.move, self.previous_state = move, before
        self.moves.append(move)

    def go_revocably(self, move: Move) -> Callable[[], None]:
        """Like `go`. Until the next move, the function that it gives leaves no trace of this one."""
        before = self.previous_state, self.cost, self.move, self.heading, self.winding_back
        last_strand, origin = self._trail[-1:], self.cell
        abandoned = {
            cell: self._abandoned.data[cell]
            for cell in (origin, *(origin + offset for offset in self.maze.offsets))
        }
        self.go(move)

        def take_back() -> None:
            if self.winding_back:
                self._trail += last_strand
                self.state = self.previous_state
                self._lay(last_strand[0].way, 1)
            else:
                self._wind_in()
            for cell, bits in abandoned.items():
                self._abandoned.data[cell] = bits
            self.previous_state, self.cost, self.move, self.heading, self.winding_back = before
            self.moves.pop()

        return take_back

    def prolong(self, ticks: int) -> None:
        """Make the present move end so much later."""
        self.move = self.moves[-1] = self.move._replace(ticks=self.move.ticks + ticks)

    def follow_script(self, tick: int) -> None:
        for _ in range(MOST_MOVES_A_TICK):
            if self._cue is None or self._cue.tick > tick:
                return
            self.go(self._cue)
            self._cue = next(self._script, None)

    def stride(self, tick: float) -> Stride:
        if not self.moves:
            return at_start(self.maze)
        progress = 1 if tick >= self.arrival else (tick - self.move.tick) / self.move.ticks
        origin = self.rules.states.cell(self.previous_state)
        return Stride(origin, self.cell, self.heading, progress, self.winding_back)

    def _wind_in(self) -> None:
        strand = self._trail.pop()
        self._lay(strand.way, -1)
        self.state, self.heading, self.winding_back = strand.state, strand.way.opposite, True

    def _lay(self, way: Direction, strands: int) -> None:
        cell, bit = self.cell, 1 << way
        self._strands[cell, way] += strands
        if self._strands[cell, way]:
            self._laid.data[cell] |= bit
        else:
            self._laid.data[cell] &= ~bit
            self._abandoned.data[cell] |= bit


def clock_text(ticks: int) -> str:
    """1:02.35"""
    minutes, hundredths = divmod(_hundredths(ticks), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def short_text(ticks: int) -> str:
    """9.20, with minutes only where there are some."""
    return f"{_hundredths(ticks) / 100:.2f}" if _hundredths(ticks) < 6000 else clock_text(ticks)


def gap_text(gap: int) -> str:
    return ("-" if gap < 0 else "+") + short_text(abs(gap))


def _hundredths(ticks: int) -> int:
    """Rounded up, so that no time looks better than it was."""
    return math.ceil(ticks * 100 / TICKS_PER_SECOND)
