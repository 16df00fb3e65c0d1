"""Outwit: change a few walls so that the stack solver takes the most, the fewest or exactly so many steps."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ratmaze.editing.edits import paint
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job
from ratmaze.maze.directions import RDLU, Order, order_name
from ratmaze.maze.grid import Cell, Maze, record_key
from ratmaze.maze.level import Level
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.outwit import headers
from ratmaze.outwit.headers import Goal
from ratmaze.search.trace import Trace


@dataclass(frozen=True)
class PuzzleRecord:
    score: int  # as `Puzzle.score` gives it, so higher is better
    stars: int
    walls: tuple[Cell, ...]  # placed, or knocked out

    def merged(self, later: "PuzzleRecord") -> "PuzzleRecord":
        """The same walls earn more stars once a puzzle's targets have been eased."""
        return later if (later.score, later.stars) > (self.score, self.stars) else self


@dataclass(frozen=True)
class Puzzle:
    maze: Maze  # before the player has changed it
    budget: int
    targets: tuple[int, ...]  # steps, for one, two and three stars; none while they are being found
    order: Order = RDLU
    goal: Goal = Goal.MOST

    @staticmethod
    def of(level: Level) -> "Puzzle | None":
        if not level.is_puzzle:
            return None
        header = level.header
        goal, targets = headers.goal_in(header), headers.parse_targets(header["targets"])
        if goal is not Goal.EXACT:
            targets = tuple(sorted(targets, reverse=goal is Goal.FEWEST))
        return Puzzle(
            level.maze, headers.parse_budget(header["budget"]), targets, headers.order_in(header), goal
        )

    def written_into(self, level: Level) -> Level:
        """The level with this puzzle's headers. A line that already reads right is left alone."""
        values = {"budget": str(self.budget), "targets": " ".join(map(str, self.targets))}
        twists = {}
        if self.order != headers.order_in(level.header):
            twists["order"] = "" if self.order == RDLU else order_name(self.order)
        if self.goal is not headers.goal_in(level.header):
            twists["goal"] = "" if self.goal is Goal.MOST else self.goal.value
        for name, value in twists.items():
            values |= dict.fromkeys(headers.keys_named(level.header, name), "") | {name: value}
        return level.with_header(**values)

    @property
    def key(self) -> str:
        """Only a twist is named in it, so that a plain puzzle's stays as it is in stored records."""
        parts = ["outwit", str(self.budget)]
        if self.order != RDLU:
            parts.append(order_name(self.order))
        if self.goal is not Goal.MOST:
            parts.append(self.goal)
        if self.goal is Goal.EXACT:
            parts.append(str(self.best_target))
        return record_key(self.maze, "+".join(parts))

    @property
    def best_target(self) -> int:
        """The steps for three stars, which in an exact puzzle are the number to hit."""
        return self.targets[-1]

    @property
    def knocks_out(self) -> bool:
        return self.goal is Goal.FEWEST

    def score(self, steps: int) -> int:
        """Higher is better, whatever the goal."""
        if self.goal is Goal.EXACT:
            return -abs(steps - self.best_target)
        return -steps if self.goal is Goal.FEWEST else steps

    def stars(self, steps: int) -> int:
        return sum(self.score(steps) >= self.score(target) for target in self.targets)

    def earned(self, trace: Trace) -> int:
        """No stars without the cheese, which taking a change back can put out of reach if there is a cat."""
        return 0 if trace.route_length is None else self.stars(trace.steps)

    def placed(self, attempt: Maze) -> list[Cell]:
        """The cells that the player has changed."""
        return [
            self.maze.cell(index) for index in np.flatnonzero(attempt.ringed != self.maze.ringed).tolist()
        ]

    def attempt(self, walls: Collection[Cell]) -> Maze:
        return paint(self.maze, list(walls), OPEN if self.knocks_out else WALL)

    def may_change(self, cell: Cell) -> bool:
        maze = self.maze
        wanted = WALL if self.knocks_out else OPEN
        return maze.contains(cell) and maze.ringed[cell] == wanted and cell not in maze.ends

    def allows(self, walls: Collection[Cell]) -> bool:
        """Whether these are within the budget, and each a cell of its own that may be changed."""
        return len(set(filter(self.may_change, walls))) == len(walls) <= self.budget

    def trace(self, attempt: Maze) -> Trace:
        return Trace(attempt, order=self.order)

    def toggle(self, attempt: Maze, cell: Cell) -> Job[Trace]:
        """The solver's walk once the cell is changed or changed back, if the rules allow that."""
        if not self.may_change(cell):
            raise Problem(self._why_fixed(cell))
        walls = set(self.placed(attempt))
        adding = cell not in walls
        if adding and self.budget == 1:
            walls.clear()  # a lone change simply moves
        if adding and len(walls) >= self.budget:
            raise Problem(
                tr("No more can be knocked out. Click a gap of yours to mend it.")
                if self.knocks_out
                else tr("No walls left. Click one of yours to take it back.")
            )
        trace = yield from self.trace(self.attempt(walls ^ {cell})).complete()
        if adding and trace.route_length is None:
            raise Problem(tr("That would close the last route to the cheese."))
        return trace

    def _why_fixed(self, cell: Cell) -> str:
        if not self.maze.contains(cell):
            return tr("The outer wall stays as it is.")
        if self.knocks_out:
            return tr("Here you knock walls out. Click a wall.")
        if cell in self.maze.ends:
            return tr("The entrance and the cheese stay open.")
        if self.maze.ringed[cell] == WALL:
            return tr("That wall belongs to the level.")
        return tr("A wall can stand only on bare floor.")

    def record(self, trace: Trace) -> PuzzleRecord:
        return PuzzleRecord(self.score(trace.steps), self.earned(trace), tuple(self.placed(trace.maze)))
