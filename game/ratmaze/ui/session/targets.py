"""Keeping a puzzle's targets true, whether its maze is edited here or elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ratmaze.files.document import Document
from ratmaze.i18n import tr
from ratmaze.jobs import Job
from ratmaze.maze.level import Level
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment, assess, find_targets
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import run_job

Claim = tuple[str, tuple[int, ...]]  # a puzzle's key, and the targets that its header gives


class Found(NamedTuple):
    level: Level  # with the new targets in its header
    assessment: Assessment


def _claim(puzzle: Puzzle) -> Claim:
    return puzzle.key, puzzle.targets


class Targets:
    """Targets that came with their maze are the maker's: checked for play, but never rewritten."""

    def __init__(self, app: App, document: Document, commit: Callable[[Level], None], restored: bool) -> None:
        """A restored draft's targets may be from before its edits."""
        self._app, self._document, self._commit = app, document, commit
        self._stated: set[Claim] = set()
        self._assessed: dict[Claim, Assessment] = {}
        if not restored and (puzzle := Puzzle.of(document.level)):
            self.accept(document.level)
            if document.shipped and document.source:  # read as it was written, so the tests vouch for it
                self._assessed[_claim(puzzle)] = Assessment(puzzle.targets)

    @property
    def playable(self) -> Puzzle:
        """The puzzle with the targets that `check` has settled on."""
        puzzle = Puzzle.of(self._document.level)
        assert puzzle, "only a puzzle has targets"
        return replace(puzzle, targets=self._assessed[_claim(puzzle)].targets)

    def accept(self, level: Level) -> None:
        """Note that the level's targets, if it has any, came with its maze."""
        if puzzle := Puzzle.of(level):
            self._stated.add(_claim(puzzle))

    def find(self, puzzle: Puzzle, exact: int | None, then: Callable[[Assessment], object]) -> None:
        """Make the level this puzzle, with new targets: if it can be, for that exact number of steps."""
        run_job(self._app, tr("Finding the targets"), self._search(puzzle, exact), partial(self._adopt, then))

    def renewal(self) -> Job[Found] | None:
        """The search for new targets, if the header's are from before an edit."""
        puzzle = Puzzle.of(self._document.level)
        if not puzzle or _claim(puzzle) in self._stated:
            return None
        return self._search(puzzle, puzzle.best_target if puzzle.goal is Goal.EXACT else None)

    def check(self, then: Callable[[Assessment], object]) -> None:
        """Go on once there are targets that fit the puzzle as it is now."""
        if search := self.renewal():
            run_job(self._app, tr("Finding the targets"), search, partial(self._adopt, then))
        else:
            self._assess(then)

    def _search(self, puzzle: Puzzle, exact: int | None) -> Job[Found]:
        level = self._document.level
        assessment = yield from find_targets(puzzle, exact)
        settled = replace(puzzle, targets=assessment.targets)
        self._stated.add(_claim(settled))
        self._assessed[_claim(settled)] = assessment
        return Found(settled.written_into(level), assessment)

    def _adopt(self, then: Callable[[Assessment], object], found: Found) -> None:
        self._commit(found.level)
        then(found.assessment)

    def _assess(self, then: Callable[[Assessment], object]) -> None:
        puzzle = Puzzle.of(self._document.level)
        assert puzzle, "only a puzzle has targets"

        def remember(found: Assessment) -> None:
            self._assessed[_claim(puzzle)] = found
            then(found)

        if known := self._assessed.get(_claim(puzzle)):
            then(known)
        else:
            run_job(self._app, tr("Checking the targets"), assess(puzzle), remember)
