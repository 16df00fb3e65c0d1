"""The measuring of the maze, which Play and Race share and which restarts do not repeat."""

from ratmaze.jobs import Task
from ratmaze.maze.grid import Maze
from ratmaze.race.course import Course, survey
from ratmaze.solvers import SOLVERS


class Surveyor:
    def __init__(self) -> None:
        self._last: tuple[tuple[Maze, str, bool], Task[Course]] | None = None

    def survey(self, maze: Maze, rival: str = "stack", fog: bool = False) -> Task[Course]:
        wanted = maze, rival, fog
        if self._last is None or self._last[0] != wanted:
            self.forget()
            self._last = wanted, Task(survey(maze, SOLVERS[rival], fog))
        return self._last[1]

    def forget(self) -> None:
        if self._last:
            self._last[1].cancel()
        self._last = None
