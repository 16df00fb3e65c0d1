"""The open level, and the tab in which it is shown."""

from collections.abc import Callable, Mapping
from pathlib import Path

from ratmaze.editing.edits import blank
from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.jobs import Result, in_thread
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.outwit.targets import Assessment
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.dialog import report
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.open_level import OpenLevel
from ratmaze.ui.session.saving import Saver
from ratmaze.ui.toolkit.layer import Layer

BROWSER = "browser"
MOST_RECENT = 12
EDITED_AT_ONCE = 2_000_000  # cells; copying more, a few times over, would hold up a frame


def _no_document() -> Document:
    """What stands in for a level while the browser is open."""
    return Document(Level(blank(1, 2)))


class Session:
    def __init__(
        self, app: App, screens: Mapping[str, Callable[["Session"], Layer]], on_leaving: Callable[[], object]
    ) -> None:
        """`on_leaving` is called whenever a level is left, so that what was kept about it can go."""
        self.app, self._screens, self._on_leaving = app, screens, on_leaving
        self.tab = BROWSER
        self._walking_tab = "play"  # or "race": the one in which the next level opens
        self.open_level = OpenLevel(app, _no_document())

    def _replace_level(self, level: OpenLevel) -> None:
        self.saver.draft.drop()
        self._on_leaving()
        self.open_level = level

    @property
    def saver(self) -> Saver:
        return self.open_level.saver

    @property
    def viewport(self) -> Viewport:
        return self.open_level.viewport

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
            self.saver.late_targets.when_saved(lambda: self.saver.targets.check(self._show_puzzle))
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
        self.show_screen(tab, self._screens[tab](self))

    def show_screen(self, tab: str, screen: Layer) -> None:
        self.tab = tab
        self._walking_tab = tab if tab in ("play", "race") else self._walking_tab
        self.viewport.camera.following = True
        self.app.show(screen)

    def commit_maze(self, maze: Maze) -> None:
        self.saver.commit(self.document.level.with_maze(maze))

    def work_out(self, edit: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """For an edit that copies the whole maze."""
        if len(self.maze.tiles) <= EDITED_AT_ONCE:
            then(edit())
        else:
            run_job(self.app, tr("Edit"), in_thread(edit), then)

    def leave(self) -> None:
        def go() -> None:
            self._replace_level(OpenLevel(self.app, _no_document()))
            self.show(BROWSER)

        self.saver.when_safe(go)

    def begin(
        self, document: Document, tab: str | None = None, draft: Draft | None = None, endless: bool = False
    ) -> None:
        """Replace the open level without asking."""
        self._replace_level(OpenLevel(self.app, document, draft, endless))
        if document.path:
            self.app.store.set("last_level", str(document.path))
            self._note_recent(document.path)
        usual = "race" if self.app.settings.fog or document.level.fog else self._walking_tab
        tab = tab or ("outwit" if document.level.is_puzzle else usual)
        if tab == "outwit":
            self._switch_to(self._walking_tab)  # the level stays here if its check fails or is cancelled
        self.show(tab)
        self.saver.note_change()

    def _note_recent(self, path: Path) -> None:
        if not (library.is_shipped(path) or library.in_folder(path) or path.parent == library.own_folder()):
            others = [each for each in self.app.settings.recent_files if each != str(path)]
            self.app.store.set("recent_files", [str(path), *others][:MOST_RECENT])
