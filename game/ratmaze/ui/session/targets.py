"""Keeping a puzzle's targets true, whether its maze is edited here or elsewhere."""

from collections.abc import Callable
from dataclasses import replace

from ratmaze.files.document import Document
from ratmaze.i18n import tr
from ratmaze.maze.level import Level
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment, assess, find_targets
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import with_progress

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

    async def find(self, puzzle: Puzzle, exact: int | None) -> Assessment:
        """Make the level this puzzle, with new targets: if it can be, for that exact number of steps."""
        assessment = await with_progress(self._app, tr("Finding the targets"), find_targets(puzzle, exact))
        settled = replace(puzzle, targets=assessment.targets)
        self._stated.add(_claim(settled))
        self._assessed[_claim(settled)] = assessment
        self._commit(settled.written_into(self._document.level))
        return assessment

    async def renew(self) -> None:
        """Find new targets, if the level is a puzzle whose targets are from before an edit."""
        puzzle = Puzzle.of(self._document.level)
        if puzzle and _claim(puzzle) not in self._stated:
            await self.find(puzzle, puzzle.best_target if puzzle.goal is Goal.EXACT else None)

    async def check(self) -> Assessment:
        """Gives targets that fit the puzzle as it is now."""
        await self.renew()
        puzzle = Puzzle.of(self._document.level)
        assert puzzle, "only a puzzle has targets"
        claim = _claim(puzzle)
        if claim not in self._assessed:
            self._assessed[claim] = await with_progress(self._app, tr("Checking the targets"), assess(puzzle))
        return self._assessed[claim]
