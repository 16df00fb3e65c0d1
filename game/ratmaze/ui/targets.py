"""Keeping a puzzle's targets true while its maze is edited."""

from collections.abc import Callable

from ratmaze.files.document import Document
from ratmaze.play.level import Level
from ratmaze.play.puzzle import Puzzle
from ratmaze.play.targets import with_budget
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.words import tr


class Targets:
    def __init__(self, app: App, document: Document, commit: Callable[[Level], None], trusted: bool) -> None:
        """A file's own targets are trusted. A restored draft's may be from before its edits."""
        self._app, self._document, self._commit = app, document, commit
        self._true: set[tuple[str, tuple[int, ...]]] = set()
        if trusted:
            self._trust()

    def find(self, budget: int, then: Callable[[], object]) -> None:
        def adopt(level: Level) -> None:
            self._commit(level)
            self._trust()
            then()

        run_job(self._app, tr("Finding the targets"), with_budget(self._document.level, budget), adopt)

    def ensure(self, then: Callable[[], object]) -> None:
        """Go on once the targets, if there are any, belong to the maze as it is now."""
        puzzle = Puzzle.of(self._document.level)
        if puzzle and (puzzle.key, puzzle.targets) not in self._true:
            self.find(puzzle.budget, then)
        else:
            then()

    def _trust(self) -> None:
        if puzzle := Puzzle.of(self._document.level):
            self._true.add((puzzle.key, puzzle.targets))
