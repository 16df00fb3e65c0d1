"""One rat's way through a maze. Player, ghost and rival are each a Run that is fed timed moves."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Maze
from ratmaze.search import marks
from ratmaze.search.stride import Stride, at_start

TICKS_PER_SECOND = 200


class Move(NamedTuple):
    tick: int  # when it starts
    way: Direction
    ticks: int  # how long it takes


class Run:
    def __init__(self, maze: Maze, script: Iterable[Move] = ()) -> None:
        self.maze = maze
        self.cell = maze.start  # where the rat is, or where its present move ends
        self.move = Move(0, at_start(maze).heading, 0)
        self.moves: list[Move] = []
        self.marks = marks.blank(maze)
        self.winding_back = False
        self._thread: list[Direction] = []
        self._strands: Counter[tuple[int, Direction]] = Counter()  # a loop may lay thread twice
        self._script = iter(script)
        self._cue = next(self._script, None)

    @property
    def arrival(self) -> int:
        """The tick at which the present move ends."""
        return self.move.tick + self.move.ticks

    def finished(self, tick: int) -> bool:
        return self.cell == self.maze.exit and tick >= self.arrival

    def can_go(self, way: Direction) -> bool:
        return not self.maze.tiles[self.cell + self.maze.offsets[way]]

    def go(self, move: Move) -> None:
        self.winding_back = bool(self._thread) and self._thread[-1] == move.way.opposite
        if self.winding_back:
            self._lay(self._thread.pop(), -1)
        self.cell += self.maze.offsets[move.way]
        if not self.winding_back:
            self._thread.append(move.way)
            self._lay(move.way, 1)
        self.move = move
        self.moves.append(move)

    def prolong(self, ticks: int) -> None:
        """Make the present move end so much later."""
        self.move = self.moves[-1] = self.move._replace(ticks=self.move.ticks + ticks)

    def follow_script(self, tick: int) -> None:
        while self._cue and self._cue.tick <= tick and self.can_go(self._cue.way):
            self.go(self._cue)
            self._cue = next(self._script, None)

    def stride(self, tick: float) -> Stride:
        if not self.moves:
            return at_start(self.maze)
        progress = min(1, (tick - self.move.tick) / self.move.ticks)
        origin = self.cell - self.maze.offsets[self.move.way]
        return Stride(origin, self.cell, self.move.way, progress, self.winding_back)

    def _lay(self, way: Direction, strands: int) -> None:
        self._strands[self.cell, way] += strands
        mark = int(self.marks[self.cell]) | (marks.ENTERED | marks.OVER) << way
        self.marks[self.cell] = mark & ~(marks.OVER << way) if self._strands[self.cell, way] else mark
