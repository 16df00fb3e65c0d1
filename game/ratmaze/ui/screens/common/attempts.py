"""The walls placed in Outwit, which last through a visit to another tab and which Solve shows."""

from ratmaze.editing.history import History
from ratmaze.maze.level import Level
from ratmaze.outwit.puzzle import Puzzle


class Attempts:
    def __init__(self) -> None:
        self._last: tuple[str, History] | None = None

    def at(self, puzzle: Puzzle) -> History:
        if self._last is None or self._last[0] != puzzle.key:
            self._last = puzzle.key, History(Level(puzzle.maze))
        return self._last[1]

    def forget(self) -> None:
        self._last = None
