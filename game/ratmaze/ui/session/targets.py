"""Keeping a puzzle's targets true, whether its maze is edited here or elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ratmaze.files.document import Document
from ratmaze.i18n import tr
from ratmaze.maze.level import Level
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment, assess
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

    def find(self, budget: int, then: Callable[[Assessment], object]) -> None:
        """Give the level this budget, and new targets."""
        level = self._document.level

        def adopt(found: Assessment) -> None:
            self._commit(level.with_header(budget=str(budget), targets=" ".join(map(str, found.targets))))
            self.accept(self._document.level)
            self._assessed[_claim(Puzzle(level.maze, budget, found.targets))] = found
            then(found)

        run_job(self._app, tr("Finding the targets"), assess(level.maze, budget), adopt)

    def update(self, then: Callable[[], object]) -> None:
        """Go on once the header has no targets from before an edit."""
        puzzle = Puzzle.of(self._document.level)
        if puzzle and _claim(puzzle) not in self._stated:
            self.find(puzzle.budget, lambda _: then())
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
            job = assess(puzzle.maze, puzzle.budget, puzzle.targets)
            run_job(self._app, tr("Checking the targets"), job, remember)
