"""Trying a program on maze after maze, up to its first failure, which is then made small."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ratmaze.cli.program import MAX_OUTPUT, Excess, Execution, execute
from ratmaze.coursework.testing.cases import has_route, is_unmistakable, shrink
from ratmaze.coursework.testing.examiner import PROBES, Examiner, Failure
from ratmaze.i18n import joined, phrase, tr
from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze

SHRINKING_TIME = 8  # seconds, after which no more tries begin
EXCESSES = {
    Excess.TIMEOUT: phrase(
        "It was still running after {seconds:g} s, and was stopped. Is each cell marked when it is entered? "
        "If it is only slow, raise --timeout."
    ),
    Excess.FLOOD: phrase("It printed more than {megabytes} MB, and was stopped. Is it in an endless loop?"),
    Excess.CHILDREN: phrase("It ended, but left other processes running. They were stopped."),
    Excess.DETACHED: phrase("It left a process running that has detached itself, and could not be stopped."),
}


class Trial(NamedTuple):
    maze: Maze
    given: str
    execution: Execution
    failure: Failure


@dataclass
class Trials:
    command: Sequence[str]
    input_for: Callable[[Maze], str]
    examiner: Examiner
    timeout: float
    passed: int = 0
    slowest: float = 0  # of the runs that ended by themselves

    def first_failure(self, mazes: Sequence[Maze]) -> Job[Trial | None]:
        probed = {}
        for maze in PROBES:
            probed[maze] = self._execute(maze, self.timeout)
            if probed[maze].excess:
                break
        self.examiner.learn_form({maze: execution.output for maze, execution in probed.items()})
        for maze in [*probed, *mazes]:
            if trial := self._judge(maze, probed.get(maze) or self._execute(maze, self.timeout)):
                return trial
            self.passed += 1
            yield self.passed / (len(PROBES) + len(mazes))
        return None

    def smallest(self, first: Trial) -> Job[Trial]:
        """The same kind of failure, on a maze that likewise has a route or has none."""
        if first.execution.excess is Excess.DETACHED:  # each try would leave one more behind
            return first
        # An endless loop need not be given the whole timeout each time.
        patience = min(self.timeout, 0.2 + 4 * self.slowest) if self.slowest else self.timeout
        solvable, best = has_route(first.maze, self.examiner.order), first

        def fails(maze: Maze, seconds: float = patience) -> bool:
            nonlocal best
            if not is_unmistakable(maze) or has_route(maze, self.examiner.order) != solvable:
                return False
            trial = self._judge(maze, self._execute(maze, seconds))
            if trial and trial.failure.kind == first.failure.kind:
                best = trial
            return best is trial

        deadline = time.monotonic() + SHRINKING_TIME
        for _ in shrink(first.maze, fails):
            if time.monotonic() > deadline:
                break
            yield None
        hurried = best is not first and best.execution.excess is Excess.TIMEOUT and patience < self.timeout
        return first if hurried and not fails(best.maze, self.timeout) else best

    def _execute(self, maze: Maze, seconds: float) -> Execution:
        execution = execute(self.command, self.input_for(maze), seconds)
        if not execution.excess:
            self.slowest = max(self.slowest, execution.seconds)
        return execution

    def _judge(self, maze: Maze, execution: Execution) -> Trial | None:
        failure = self._misbehaviour(maze, execution) or self.examiner.judge(maze, execution.output)
        return Trial(maze, self.input_for(maze), execution, failure) if failure else None

    def _misbehaviour(self, maze: Maze, execution: Execution) -> Failure | None:
        if excess := execution.excess:
            return Failure(excess, tr(EXCESSES[excess], seconds=self.timeout, megabytes=MAX_OUTPUT >> 20))
        if not execution.status:
            return None
        solvable = has_route(maze, self.examiner.order)
        if execution.crash:
            reason = tr("It crashed ({cause}).", cause=execution.crash)
        elif solvable or execution.errors.strip() or not execution.output.strip():
            reason = tr("It ended with the error status {status}.", status=execution.status)
        else:  # many programs say "no route" and then return 1
            return None
        note = [] if solvable else [tr("This maze has no route.")]
        return Failure(f"status {execution.status}", joined(reason, *note))
