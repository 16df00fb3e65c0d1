"""What the tabs share: the open level, its camera, and what has been worked out about it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from ratmaze.editing.edits import blank
from ratmaze.editing.history import History
from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.files.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.jobs import Task
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment
from ratmaze.race.course import Course, survey
from ratmaze.solvers import SOLVERS
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.dialog import report
from ratmaze.ui.session.saving import Saver
from ratmaze.ui.toolkit.layer import Layer

BROWSER = "browser"


def _no_document() -> Document:
    """What stands in for a level while the browser is open."""
    return Document(Level(blank(1, 2)))


class Session:
    def __init__(self, app: App, screens: Mapping[str, Callable[["Session"], Layer]]) -> None:
        self.app, self._screens = app, screens
        self.tab = BROWSER
        self.walking_tab = "play"  # or "race": the one in which the next level opens
        self.solver, self.order = "stack", "RDLU"  # never stored, so each game starts with the textbook's
        self._survey: tuple[tuple[Maze, str, bool], Task[Course]] | None = None
        self.saver = Saver(app, _no_document())
        self._adopt(self.saver)

    def _adopt(self, saver: Saver) -> None:
        self.saver.draft.drop()
        self.saver = saver
        self.viewport = Viewport(self.app, self.maze)
        self.endless = False  # whether the next level is another random one
        self.reread: Callable[[], object] | None = None  # changes how the last imported text was understood
        self._stop_surveying()
        self._attempts: tuple[str, History] | None = None

    @property
    def document(self) -> Document:
        return self.saver.document

    @property
    def maze(self) -> Maze:
        return self.document.level.maze

    def show(self, tab: str) -> None:
        if tab != "outwit":
            self._switch_to(tab)
        elif self.document.level.is_puzzle:
            self.app.toast = None
            self.saver.targets.check(self._show_puzzle)
        else:
            self._switch_to("play")

    def _show_puzzle(self, assessment: Assessment) -> None:
        if assessment.flaw:
            report(self.app, tr(assessment.flaw))
        else:
            toast = self.app.toast  # it may say how the file was read, and have come while the check ran
            self._switch_to("outwit")
            self.app.toast = toast

    def _switch_to(self, tab: str) -> None:
        self.tab = tab
        self.walking_tab = tab if tab in ("play", "race") else self.walking_tab
        self.app.show(self._screens[tab](self))

    def commit_maze(self, maze: Maze) -> None:
        self.saver.commit(self.document.level.with_maze(maze))

    def survey(self, rival: str = "stack", fog: bool = False) -> Task[Course]:
        """The measuring of the maze, which Play and Race share and which restarts do not repeat."""
        wanted = self.maze, rival, fog
        if self._survey is None or self._survey[0] != wanted:
            self._stop_surveying()
            self._survey = wanted, Task(survey(self.maze, SOLVERS[rival], fog))
        return self._survey[1]

    def _stop_surveying(self) -> None:
        if self._survey:
            self._survey[1].cancel()
        self._survey = None

    def leave(self) -> None:
        def go() -> None:
            self._adopt(Saver(self.app, _no_document()))
            self.show(BROWSER)

        self.saver.when_safe(go)

    def begin(
        self, document: Document, tab: str | None = None, draft: Draft | None = None, endless: bool = False
    ) -> None:
        """Replace the open level without asking."""
        self._adopt(Saver(self.app, document, draft))
        self.endless = endless
        if document.path:
            self.app.store.set("last_level", str(document.path))
        usual = "race" if self.app.settings.fog else self.walking_tab
        tab = tab or ("outwit" if document.level.is_puzzle else usual)
        if tab == "outwit":
            self._switch_to(self.walking_tab)  # the level stays here if its check fails or is cancelled
        self.show(tab)
        self.saver.note_change()

    def attempts(self, puzzle: Puzzle) -> History:
        """The walls placed in Outwit, which last through a visit to another tab."""
        if self._attempts is None or self._attempts[0] != puzzle.key:
            self._attempts = puzzle.key, History(Level(puzzle.maze))
        return self._attempts[1]

    def own_levels(self) -> list[Path]:
        return library.own_levels(self.app.store.saved_elsewhere())
