"""Keeping a puzzle's targets true, whether its maze is edited here or elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ratmaze.files.document import Document
from ratmaze.i18n import tr
from ratmaze.maze.level import Level
from ratmaze.outwit.goals import Goal
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment, assess, find_targets
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import run_job

Claim = tuple[str, tuple[int, ...]]  # a puzzle's key, and the targets that its header gives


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
        level = self._document.level

        def adopt(found: Assessment) -> None:
            settled = replace(puzzle, targets=found.targets)
            self._commit(settled.written_into(level))
            self.accept(self._document.level)
            self._assessed[_claim(settled)] = found
            then(found)

        run_job(self._app, tr("Finding the targets"), find_targets(puzzle, exact), adopt)

    def update(self, then: Callable[[], object]) -> None:
        """Go on once the header has no targets from before an edit."""
        puzzle = Puzzle.of(self._document.level)
        if puzzle and _claim(puzzle) not in self._stated:
            self.find(puzzle, puzzle.targets[-1] if puzzle.goal is Goal.EXACT else None, lambda _: then())
        else:
            then()

    def check(self, then: Callable[[Assessment], object]) -> None:
        """Go on once there are targets that fit the puzzle as it is now."""
        self.update(partial(self._assess, then))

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
