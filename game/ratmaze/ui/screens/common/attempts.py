"""The walls changed in Outwit, which last through a visit to another tab and which Solve shows."""

from dataclasses import replace

from ratmaze.editing.history import History
from ratmaze.maze.level import Level
from ratmaze.outwit.puzzle import Puzzle


class Attempts:
    def __init__(self) -> None:
        self._last: tuple[Puzzle, History] | None = None

    def at(self, puzzle: Puzzle) -> History:
        rules = replace(puzzle, targets=())  # Outwit may play with other targets than the header's
        if self._last is None or self._last[0] != rules:
            self._last = rules, History(Level(puzzle.maze))
        return self._last[1]

    def forget(self) -> None:
        self._last = None
