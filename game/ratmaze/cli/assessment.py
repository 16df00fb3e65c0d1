"""One program's whole test: how it takes its maze, the mazes, and whether a failure is really its own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ratmaze.cli.building import Builder
from ratmaze.cli.discovery import Discovery, Guess, Wishes
from ratmaze.cli.feeds import InputFeed, Program
from ratmaze.cli.output import run_job
from ratmaze.cli.program import Execution
from ratmaze.cli.trials import Trial, Trials
from ratmaze.coursework.testing.arrays import find_arrays, without_comments
from ratmaze.coursework.testing.cases import cases
from ratmaze.coursework.testing.examiner import Examiner
from ratmaze.coursework.testing.forms import Form
from ratmaze.coursework.testing.shapes import Shape, lopsided
from ratmaze.i18n import joined, phrase, tr
from ratmaze.maze.directions import CLOCKWISE

TAKES_INPUT = re.compile(r"scanf|\bcin\b|fstream|fopen|\b(?:input|open)\(|stdin|Scanner|Reader")
ONLY_WHEN_LARGE = phrase(
    "It is right on every maze of up to 9x9. On this larger one it has a bug, or too little room in an array."
)


class Result(NamedTuple):
    passed: bool | None  # None if we cannot tell
    reason: str = ""
    trials: Trials | None = None  # if a way to feed it was found
    trial: Trial | None = None  # the one that shows the failure, or the doubt
    sample: tuple[str, Execution] | None = None  # what it was given and what it did, to show the person

    @property
    def notes(self) -> list[str]:
        """How it was fed, and what it was judged on."""
        if not self.trials:
            return []
        notes = [self.trials.feed.description, *self.trials.examiner.notes]
        if self.trials.waits:
            notes.append(tr("It waits when it has answered, so it was stopped each time."))
        if unjudged := self.passed and self.trials.tried - self.trials.passed:
            notes.append(tr("Narrow mazes on which its answer could not be read: {count}.", count=unjudged))
        return notes

    @property
    def facts(self) -> dict[str, object]:
        """For --json."""
        trials = self.trials
        facts: dict[str, object] = {"passed": self.passed, "mazes": trials.tried if trials else 0}
        if trials:
            facts |= {"form": trials.feed.options, "judged": trials.examiner.judged}
        if self.trial:
            facts["maze"] = self.trial.maze.matrix.tolist()
        if self.reason:
            facts["reason"] = self.reason
        if self.sample:
            given, execution = self.sample
            facts |= {"input": given, "output": execution.output, "errors": execution.errors}
        return facts


@dataclass(frozen=True)
class Assessor:
    examiner: Examiner
    wishes: Wishes
    timeout: float
    seed: int
    count: int
    moves_stated: bool
    shrinks: bool = True

    def of_command(self, command: list[str], scratch: Path) -> Result:
        program = Program(command, scratch)
        discovery = self._discovery(program)
        return self._assess(discovery, discovery.forms(program)) or self._unread(discovery)

    def of_source(self, path: Path, data: bytes, scratch: Path) -> Result:
        builder = Builder(path, data, scratch)
        program = Program(builder.build(builder.source), scratch, builder.folder, builder.variables)
        code = without_comments(builder.source, builder.language == "Python")
        arrays = [] if self.wishes.form else find_arrays(code)
        in_array, in_input = self._discovery(program), self._discovery(program)
        if arrays:
            if result := self._assess(in_array, in_array.meanings(builder, arrays)):
                return result
            if not TAKES_INPUT.search(code):
                return self._unknown_ends(in_array)
            builder.build(builder.source)  # the array may be a sample, for when there is no input
        result = self._assess(in_input, in_input.forms(program, code))
        return result or (self._unknown_ends(in_array) if arrays else self._unread(in_input))

    def _discovery(self, program: Program) -> Discovery:
        return Discovery(Trials(InputFeed(program, Form()), self.examiner, self.timeout), self.wishes)

    def _unread(self, discovery: Discovery) -> Result:
        reason = tr(
            "It does not seem to read the maze: its answers follow it in no form that was tried. State its "
            "form with --input, or use --source if the maze is written in the program. If the form above "
            "is right, it fails even on this maze, or its answer cannot be read."
        )
        return Result(None, reason, sample=discovery.first)

    def _unknown_ends(self, discovery: Discovery) -> Result:
        reason = tr(
            "Its answers do not follow the mazes that were put into its array, so its ends cannot be told. "
            "Give them as indexes, as in --origin 0 --start 1,1 --exit 8,8. If they are right, it fails "
            "even on the maze above, or its answer cannot be read, or it also solves a second maze."
        )
        return Result(None, reason, sample=discovery.first)

    def _assess(self, discovery: Discovery, guessed: Iterable[Guess]) -> Result | None:
        if not (trials := run_job(tr("Finding how it reads"), discovery.search(guessed))):
            return None
        if self.examiner.exact and trials.examiner.short_answer:
            return Result(None, tr("It prints no route, so --exact cannot be checked."), trials)
        if self.examiner.shortest and trials.examiner.judged == "yes-or-no":
            return Result(None, tr("It prints no route or length, so --shortest cannot be checked."), trials)
        if not (trial := self._first_failure(trials, trials.feed.shape)):
            if trial := trials.second_case():
                return Result(False, trial.failure.reason, trials, trial, (trial.given, trial.execution))
            if trial := trials.large_failure():
                reason = joined(trial.failure.reason, tr(ONLY_WHEN_LARGE))
                return Result(None, reason, trials, trial, (trial.given, trial.execution))
            return Result(True, trials=trials)
        feed = trials.feed
        if isinstance(feed, InputFeed) and feed.form.open == "space" and not trial.failure.sure:
            # With no wall to end its rows, a drawing in spaces may be past reading.
            ringed = trials.through(feed.but(ring="yes"))
            if not self.wishes.form and ringed.learn() and not self._first_failure(ringed, ringed.feed.shape):
                return Result(True, trials=ringed)
        doubt = next(self._excuses(trials, trial), "")
        if trial.failure.sure and not doubt and self.shrinks:
            trial = run_job(tr("Shrinking the maze"), trials.smallest(trial))
        passed = False if trial.failure.sure and not doubt else None
        return Result(
            passed, joined(trial.failure.reason, doubt), trials, trial, (trial.given, trial.execution)
        )

    def _first_failure(self, trials: Trials, shape: Shape) -> Trial | None:
        mazes = list(cases(self.examiner.order, self.seed, self.count, shape))
        return run_job(tr("Testing"), trials.first_failure(mazes))

    def _excuses(self, trials: Trials, trial: Trial) -> Iterator[str]:
        """The assignments, if any, for which a program that has failed would be right."""
        feed, shape = trials.feed, trials.feed.shape

        def is_right(other: Trials, shape: Shape) -> bool:
            if not other.learn() or (shape.allows(trial.maze) and other.trial(trial.maze)):
                return False
            return not self._first_failure(other, shape)

        if not self.moves_stated and not trial.execution.excess:
            other = trials.through(feed)
            other.examiner = replace(self.examiner, order=CLOCKWISE, exact=False)
            if is_right(other, shape):
                yield tr(
                    "It is right if diagonal moves are allowed. Add --moves 8 if so, or --moves 4 if not."
                )
        if self.wishes.form or not isinstance(feed, InputFeed):
            return
        advice = tr("If that is not promised, add {options}.", options=feed.options)
        smaller = shape._replace(longest=shape.longest - 1)  # a ring of its own may fill an array of 10
        if not smaller.allows(trial.maze) and is_right(trials.through(feed), smaller):
            sentence = tr("It is right if no side is longer than {most}.", most=smaller.longest)
            yield joined(sentence, advice)
        narrower = []
        if feed.form.gives_ends and feed.form.ring == "no":
            narrower.append((feed.but(ring="yes"), tr("It is right if every maze has a ring of walls.")))
        if not (shape.size or shape.square or "rows" in feed.form.words):
            narrower.append((feed.but(size="square"), tr("It is right if every maze is square.")))
        for promised, sentence in narrower:
            if is_right(trials.through(promised), promised.shape):
                yield joined(
                    sentence, tr("If that is promised, add {options}.", options=promised.options), advice
                )
        cornered = shape._replace(any_ends=False)
        ignores_ends = not cornered.allows(trial.maze) and not trials.passes(feed, lopsided(shape))
        if ignores_ends and is_right(trials.through(feed), cornered):
            yield joined(tr("It is right if the ends are always in the corners."), advice)
