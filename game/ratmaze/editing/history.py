"""Undo and redo: a list of past levels and a cursor into it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level

MEMORY = 96 * 2**20  # bytes of snapshots: some 45 steps at the largest size, and 800 at 1001x1001


@dataclass(frozen=True)
class Snapshot:
    """A level as bit planes: one bit a cell for floor and walls, and more only if its tiles need them."""

    rows: int
    cols: int
    start: int
    exit: int
    bits: bytes
    header: Mapping[str, str]

    @staticmethod
    def of(level: Level) -> "Snapshot":
        maze = level.maze
        cells, depth = maze.ringed.ravel(), int(maze.ringed.max()).bit_length()
        bits = b"".join(np.packbits(cells & 1 << bit).tobytes() for bit in range(depth))
        return Snapshot(maze.rows, maze.cols, maze.start, maze.exit, bits, level.header)

    def level(self) -> Level:
        cells = (self.rows + 2) * (self.cols + 2)
        lowest, *higher = np.frombuffer(self.bits, np.uint8).reshape(-1, (cells + 7) // 8)
        if len(higher) >= 8:
            raise ValueError("a cell is only one byte")
        tiles = np.unpackbits(lowest, count=cells)
        for bit, plane in enumerate(higher, 1):
            tiles |= np.unpackbits(plane, count=cells) * np.uint8(1 << bit)
        return Level(Maze(self.rows, self.cols, tiles.tobytes(), self.start, self.exit), self.header)


class History:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._states = [Snapshot.of(level)]
        self._now = 0

    @property
    def snapshot(self) -> Snapshot:
        return self._states[self._now]

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now < len(self._states) - 1

    def commit(self, level: Level) -> None:
        """Make this level the present one, as a single step. An edit that changes nothing is no step."""
        if level == self.level:
            return
        self.level = level
        self._states[self._now + 1 :] = [Snapshot.of(level)]
        excess = sum(len(state.bits) for state in self._states) - MEMORY
        while excess > 0:
            excess -= len(self._states.pop(0).bits)
        self._now = len(self._states) - 1

    def undo(self) -> None:
        if self.can_undo:
            self._now -= 1
            self.level = self.snapshot.level()

    def redo(self) -> None:
        if self.can_redo:
            self._now += 1
            self.level = self.snapshot.level()
