"""Trying a program on maze after maze, up to its first failure, which is then made small."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ratmaze.cli.feeds import Feed, InputFeed
from ratmaze.cli.program import MAX_OUTPUT, Excess, Execution
from ratmaze.coursework.testing.cases import has_route, is_unmistakable, shrink
from ratmaze.coursework.testing.examiner import Examiner, Failure
from ratmaze.coursework.testing.shapes import LARGE, Probes, Shape, large_mazes, probes
from ratmaze.coursework.testing.wording import Tokens, pattern_of, tokens_of
from ratmaze.i18n import joined, phrase, tr
from ratmaze.jobs import Job
from ratmaze.maze.grid import Maze

SHRINKING_TIME = 8  # seconds, after which no more tries begin
QUIET = 0.1  # seconds without output, after which a program that ends by waiting is taken to have answered
PROBE_OUTPUT = 3000  # characters of a flood that are read, in case it began with the answer
SHORT_FIT = 0.9
NARROWEST = 4  # rows and columns; a program may refuse fewer, and a drawing of fewer may be unclear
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
class Pace:
    """What has been seen of how a program runs, in whatever way it was fed."""

    fastest: float = 0  # of the runs that ended by themselves
    slowest: float = 0
    console: bool = True


@dataclass
class Trials:
    feed: Feed
    examiner: Examiner
    timeout: float
    pace: Pace = field(default_factory=Pace)

    fit: float = field(
        default=0, init=False
    )  # the share of the corridors on which its answer follows the maze
    waits: bool = field(default=False, init=False)  # whether it never ends, but waits when it has answered
    tried: int = field(default=0, init=False)
    passed: int = field(default=0, init=False)
    _probed: dict[Maze, Execution] = field(default_factory=dict, init=False)

    def through(self, feed: Feed) -> "Trials":
        """With nothing learnt yet."""
        return Trials(feed, replace(self.examiner), self.timeout, self.pace)

    @cached_property
    def probes(self) -> Probes:
        return probes(self.feed.shape)

    @property
    def patience(self) -> float:
        """A misread maze often makes an endless loop, which need not be given the whole timeout."""
        return min(self.timeout, 0.2 + 8 * self.pace.fastest) if self.pace.fastest else self.timeout / 3

    @property
    def overruns(self) -> bool:
        """Whether it goes on after every answer."""
        return all(execution.excess for execution in self._probed.values())

    def probe(self, maze: Maze, hurry: bool = False) -> Execution:
        """The first is given all its time unless we `hurry`, and shows how long the others may need."""
        if maze not in self._probed:
            patience = min(
                self.timeout,
                max([self.patience, *(2 * its.seconds for its in self._probed.values() if not its.excess)]),
            )
            self._probed[maze] = self._run(maze, patience) if hurry else self._execute(maze)
        return self._probed[maze]

    def is_promising(self, corridor: Maze) -> bool:
        """A quick look, to spare most forms the other probes."""
        execution = self.probe(corridor)
        if self.examiner.follows(corridor, output := _beginning(execution)):
            return True
        if (
            execution.crash
            or execution.raised
            or not output.strip()
            or self.examiner.denies(corridor, output)
        ):
            return False

        def said(maze: Maze) -> Tokens:
            return tokens_of(maze, _beginning(self.probe(maze, hurry=True)))

        answer, (corridors, blocked) = said(corridor), self.probes
        return answer != said(blocked[0]) and pattern_of(answer) == pattern_of(said(corridors[-1]))

    def learn(self) -> float:
        corridors, blocked = (
            {maze: _beginning(self.probe(maze, hurry=True)) for maze in mazes} for mazes in self.probes
        )
        self.fit = self.examiner.learn(corridors, blocked) / len(corridors)
        self.waits = all(execution.excess is Excess.TIMEOUT for execution in self._probed.values())
        if self.examiner.short_answer:
            # So few words may follow the maze by luck, and under another form it might print its route.
            self.fit = SHORT_FIT * all(
                tokens_of(maze, text) == tokens_of(maze, _beginning(self._run(maze, self.patience)))
                for maze, text in (corridors | blocked).items()
            )
        return self.fit

    def passes(self, feed: Feed, shape: Shape) -> int:
        """How many of two corridors of that shape it gets right, if it is fed in that way."""
        corridors = probes(shape).corridors[:2]
        return sum(
            not self.examiner.judge(maze, _beginning(feed.run(maze, self.patience))) for maze in corridors
        )

    def first_failure(self, mazes: Sequence[Maze]) -> Job[Trial | None]:
        """The first that is sure, or else the first that is not."""
        doubt, mazes = None, list(dict.fromkeys([*mazes, *self.probes.corridors, *self.probes.blocked]))
        for maze in mazes:
            self.tried += 1
            trial = self.trial(maze)
            if trial and trial.failure.sure:
                return trial
            if trial and min(maze.rows, maze.cols) >= NARROWEST:
                doubt = doubt or trial
            self.passed += not trial
            yield self.tried / len(mazes)
        return doubt

    def trial(self, maze: Maze) -> Trial | None:
        """None if it passes."""
        if self.waits and not self._judge(maze, self._run(maze, self.timeout, QUIET)):
            return None
        return self._judge(maze, self._execute(maze))

    def large_failure(self) -> Trial | None:
        """A program that cannot take even a corridor of that size has small arrays, which is no fault."""
        shape = self.feed.shape
        if shape.size or shape.ends or self.passes(self.feed, Shape(LARGE)) < 2:
            return None
        trials = filter(None, map(self.trial, large_mazes()))
        return next((trial for trial in trials if trial.failure.sure), None)

    def second_case(self) -> Trial | None:
        """A program that takes several mazes in one run may forget to clear its marks between them."""
        if (
            not isinstance(feed := self.feed, InputFeed)
            or self.overruns
            or feed.form.layout.startswith("maze")
        ):
            return None
        maze = self.probes.corridors[0]
        given, first = feed.form.twice(maze), self.probe(maze).output.rstrip()
        execution = feed.program.run(feed.form, given, self.timeout, self.pace.console)
        second = execution.output.removeprefix(first)
        if execution.status or second == execution.output or not second.strip():
            return None
        if not (failure := self.examiner.judge(maze, second)) or not failure.sure:
            return None
        reason = tr("It gets this maze wrong the second time. Is all cleared between mazes?")
        return Trial(maze, given, execution, Failure("second case", joined(reason, failure.reason)))

    def smallest(self, first: Trial) -> Job[Trial]:
        """The same kind of failure, on a maze that likewise has a route or has none."""
        if first.execution.excess is Excess.DETACHED:  # each try would leave one more behind
            return first
        # An endless loop need not be given the whole timeout each time.
        patience = min(self.timeout, 0.2 + 4 * self.pace.slowest) if self.pace.slowest else self.timeout
        solvable, best, shape = has_route(first.maze, self.examiner.order), first, self.feed.shape

        def fails(maze: Maze, seconds: float = patience) -> bool:
            nonlocal best
            if (
                not (shape.allows(maze) and is_unmistakable(maze))
                or has_route(maze, self.examiner.order) != solvable
            ):
                return False
            trial = self._judge(maze, self._run(maze, seconds))
            if trial and trial.failure.sure and trial.failure.kind == first.failure.kind:
                best = trial
            return best is trial

        deadline = time.monotonic() + SHRINKING_TIME
        for _ in shrink(first.maze, fails):
            if time.monotonic() > deadline:
                break
            yield None
        hurried = best is not first and best.execution.excess is Excess.TIMEOUT and patience < self.timeout
        return first if hurried and not fails(best.maze, self.timeout) else best

    def _execute(self, maze: Maze) -> Execution:
        """It gets a second chance to end: the machine may have been busy, or it may be waiting for a key."""
        execution = self._run(maze, self.timeout)
        if execution.excess is Excess.TIMEOUT and not self.waits:
            console, self.pace.console = self.pace.console, False
            execution = self._run(maze, self.timeout)
            self.pace.console = console and execution.excess is Excess.TIMEOUT
        return execution

    def _run(self, maze: Maze, seconds: float, quiet: float | None = None) -> Execution:
        pace = self.pace
        execution = self.feed.run(maze, seconds, pace.console, quiet)
        if not execution.excess:
            pace.fastest = min(pace.fastest or execution.seconds, execution.seconds)
            pace.slowest = max(pace.slowest, execution.seconds)
        return execution

    def _judge(self, maze: Maze, execution: Execution) -> Trial | None:
        failure = self._failure(maze, execution)
        return Trial(maze, self.feed.text(maze), execution, failure) if failure else None

    def _failure(self, maze: Maze, execution: Execution) -> Failure | None:
        if (excess := execution.excess) and not (self.waits and excess is Excess.TIMEOUT):
            return Failure(excess, tr(EXCESSES[excess], seconds=self.timeout, megabytes=MAX_OUTPUT >> 20))
        # The status alone means nothing: `void main` leaves any, and many return 1 for "no route".
        if execution.raised:
            reason = tr("It ended with the error status {status}.", status=execution.status)
        elif execution.crash and not excess:
            reason = tr("It crashed ({cause}).", cause=execution.crash)
        else:
            return self.examiner.judge(maze, execution.output)
        note = [] if has_route(maze, self.examiner.order) else [tr("This maze has no route.")]
        return Failure(f"status {execution.status}", joined(reason, *note))


def _beginning(execution: Execution) -> str:
    return execution.output[:PROBE_OUTPUT] if execution.excess is Excess.FLOOD else execution.output
