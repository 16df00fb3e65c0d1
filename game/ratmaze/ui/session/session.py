"""The open level, and the tab in which it is shown."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ratmaze.editing.edits import blank
from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.files.readers import Reading
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.dialog import report
from ratmaze.ui.session.saving import Saver
from ratmaze.ui.toolkit.layer import Layer

HOME, BROWSER = "home", "browser"  # the screens on which no level is open
MOST_RECENT = 12


class ScreenEntry(NamedTuple):
    """A row of the table of screens, which is in ui/game.py."""

    build: Callable[["Session"], Layer]
    tab_label: str = ""  # in English; empty for a screen that has no tab
    tab_key: str = ""


class LastReading(NamedTuple):
    """How the level's text or picture was understood, kept so that the person can change that."""

    reading: Reading
    pasted_over: bool  # it replaced the maze in the editor, and opened no level of its own
    times_saved: int  # by then; after another save, the file holds something newer


def _no_document() -> Document:
    """What stands in for a level while the browser is open."""
    return Document(Level(blank(1, 2)))


class Session:
    def __init__(
        self, app: App, screens: Mapping[str, ScreenEntry], on_leaving: Callable[[], object]
    ) -> None:
        """`on_leaving` is called whenever a level is left, so that what was kept about it can go."""
        self.app, self.screens, self._on_leaving = app, screens, on_leaving
        self.tab = self._chosen_in = HOME
        self.came_from: Path | None = None  # the level that has just been left
        self._walking_tab = "play"  # or "race": the one in which the next level opens
        self._hold(_no_document())

    def _hold(self, document: Document, draft: Draft | None = None, endless: bool = False) -> None:
        """All that lasts from a level's opening until it is left."""
        self.saver = Saver(self.app, document, draft)
        self.viewport = Viewport(self.app, document.level.maze)
        self.endless = endless  # whether the next level is another random one
        self.last_reading: LastReading | None = None

    def _let_go(self) -> None:
        self.saver.draft.drop()
        self._on_leaving()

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
            self.app.start(self._show_puzzle())
        else:
            self._switch_to("play")

    async def _show_puzzle(self) -> None:
        self.app.toast = None
        assessment = await self.saver.targets.check()
        if assessment.flaw:
            report(self.app, tr(assessment.flaw))
        else:
            toast = self.app.toast  # it may say how the file was read, and have come while the check ran
            self._switch_to("outwit")
            self.app.toast = toast

    def _switch_to(self, tab: str) -> None:
        self.show_screen(tab, self.screens[tab].build(self))

    def show_screen(self, tab: str, screen: Layer) -> None:
        self.tab = tab
        self._walking_tab = tab if tab in ("play", "race") else self._walking_tab
        if tab in (HOME, BROWSER):
            self._chosen_in, self._walking_tab, self.came_from = tab, "play", None
        self.viewport.camera.following = True
        self.app.show(screen)

    def commit_maze(self, maze: Maze) -> None:
        self.saver.commit(self.document.level.with_maze(maze))

    @property
    def back_to(self) -> str:
        """The screen that lists the open level or, if it has no file, the one that it was chosen in."""
        if path := self.document.path:
            return HOME if library.in_journey(path) else BROWSER
        return self._chosen_in

    def leave(self) -> None:
        self.app.start(self._leave())

    async def _leave(self) -> None:
        await self.saver.offer_to_save()
        back_to, self.came_from = self.back_to, self.document.path
        self._let_go()
        self._hold(_no_document())
        self.show(back_to)

    def begin(
        self, document: Document, tab: str | None = None, draft: Draft | None = None, endless: bool = False
    ) -> None:
        """Replace the open level without asking."""
        self._let_go()
        self._hold(document, draft, endless)
        if document.path and not library.in_journey(document.path):
            self.app.store.set("last_level", str(document.path))
            self._note_recent(document.path)
        usual = "race" if document.level.fog else self._walking_tab
        tab = tab or ("outwit" if document.level.is_puzzle else usual)
        if tab == "outwit":
            self._switch_to(self._walking_tab)  # the level stays here if its check fails or is cancelled
        self.show(tab)
        self.saver.note_change()

    def note_won(self) -> None:
        """The house's thread goes on from the puzzle that was won last, not from one that was only seen."""
        if (path := self.document.path) and library.in_journey(path):
            self.app.store.set("last_puzzle", f"{path.parent.name}/{path.name}")

    def _note_recent(self, path: Path) -> None:
        if not (library.is_shipped(path) or library.in_folder(path) or path.parent == library.own_folder()):
            others = [each for each in self.app.settings.recent_files if each != str(path)]
            self.app.store.set("recent_files", [str(path), *others][:MOST_RECENT])
