"""Outwit: place a few walls so that the stack solver takes as many steps as possible."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ratmaze.editing.edits import paint
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Level
from ratmaze.maze.record_key import record_key
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.search.trace import Trace

MAX_BUDGET = 99


def parse_budget(text: str) -> int:
    if not re.fullmatch(r"\d{1,2}", text.strip()) or int(text) == 0:
        raise Problem(tr("the budget must be a whole number of walls from 1 to {most}", most=MAX_BUDGET))
    return int(text)


def parse_targets(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;，、]+", text)
    targets = [int(word) for word in words if word.isdecimal() and len(word) < 10]
    if not (len(words) == len(targets) == 3 and 0 < targets[0] <= targets[1] <= targets[2]):
        raise Problem(
            tr("the targets must be three whole numbers of steps in rising order, such as 20 26 32")
        )
    return tuple(targets)


@dataclass(frozen=True)
class PuzzleRecord:
    steps: int  # the solver's, so more is better
    stars: int
    walls: tuple[Cell, ...]

    def merged(self, later: "PuzzleRecord") -> "PuzzleRecord":
        """The same walls earn more stars once a puzzle's targets have been lowered."""
        return later if (later.steps, later.stars) > (self.steps, self.stars) else self


@dataclass(frozen=True)
class Puzzle:
    maze: Maze  # with the level's own walls, which are fixed
    budget: int
    targets: tuple[int, ...]

    @staticmethod
    def of(level: Level) -> "Puzzle | None":
        if not level.is_puzzle:
            return None
        return Puzzle(
            level.maze, parse_budget(level.header["budget"]), parse_targets(level.header["targets"])
        )

    @property
    def key(self) -> str:
        return record_key(self.maze, f"outwit+{self.budget}")

    def stars(self, steps: int) -> int:
        return sum(steps >= target for target in self.targets)

    def placed(self, attempt: Maze) -> list[Cell]:
        return [
            self.maze.cell(index) for index in np.flatnonzero(attempt.ringed != self.maze.ringed).tolist()
        ]

    def allows(self, walls: Collection[Cell]) -> bool:
        """Whether these are within the budget, and each on a free cell of its own."""
        maze = self.maze
        free = {cell for cell in walls if maze.contains(cell) and maze.ringed[cell] == OPEN} - set(maze.ends)
        return len(free) == len(walls) <= self.budget

    def toggle(self, attempt: Maze, cell: Cell) -> Job[Trace]:
        """The solver's walk once a wall is placed on the cell or taken back, if the rules allow that."""
        if self.maze.ringed[cell]:
            raise Problem(tr("That wall belongs to the level."))
        if cell in self.maze.ends:
            raise Problem(tr("The entrance and the cheese stay open."))
        placing = attempt.ringed[cell] == OPEN
        if placing and self.budget == 1:
            attempt = self.maze  # a lone wall simply moves
        if placing and len(self.placed(attempt)) >= self.budget:
            raise Problem(tr("No walls left. Click one of yours to take it back."))
        trace = yield from Trace(paint(attempt, [cell], WALL if placing else OPEN)).complete()
        if placing and trace.route_length is None:
            raise Problem(tr("That would close the last route to the cheese."))
        return trace

    def record(self, trace: Trace) -> PuzzleRecord:
        return PuzzleRecord(trace.steps, self.stars(trace.steps), tuple(self.placed(trace.maze)))
