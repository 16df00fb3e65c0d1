"""What every screen has (the tabs, settings, help), and what those with an open level have besides."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from ratmaze.editing.edits import blank
from ratmaze.editing.history import History
from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.i18n import phrase, tr
from ratmaze.maze.level import Level
from ratmaze.maze.sizes import parse_size
from ratmaze.ui.board.directions import WAYS
from ratmaze.ui.dialogs.form import Form, size_row
from ratmaze.ui.dialogs.help import Help
from ratmaze.ui.dialogs.settings import SettingsDialog
from ratmaze.ui.screens.common import top_bar
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.actions import Action
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import SMALL, TITLE
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_left

TABS = {
    "play": (phrase("Play"), "P"),
    "solve": (phrase("Solve"), "S"),
    "edit": (phrase("Edit"), "E"),
    "race": (phrase("Race"), "V"),
    "outwit": (phrase("Outwit"), "O"),
}
PAN = 120  # units that a key moves the view by


class Screen(Layer):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.app, self.settings = session, session.app, session.app.settings

    def add_shared_commands(self, show: Callable[[str], object], is_puzzle: Callable[[], bool]) -> None:
        """Called after a screen has added its own, so that those lead the help."""
        self.tabs: dict[str, Command] = {}
        for name, (label, key) in TABS.items():
            self.tabs[name] = self.command(label, key, partial(show, name))
        self.tabs["outwit"].enabled = is_puzzle
        self.new = self.command("New…", "Ctrl+N", self._ask_for_size, icon="plus")
        self.open = self.command("Open…", "Ctrl+O", partial(opening.choose_file, self.session), icon="folder")
        self._settings = self.command(
            "Settings", "F10", lambda: self.app.open(SettingsDialog(self.app)), icon="settings"
        )
        self._help = self.command("Help", "F1", lambda: self.app.open(Help(self.app)))

    def body(self) -> FRect:
        """The window below the top bar."""
        area = self.app.display.area
        return FRect(16, top_bar.HEIGHT + 4, area.w - 32, area.h - top_bar.HEIGHT - 18)

    def draw_top_bar(self, canvas: Canvas) -> FRect:
        tabs = {name: tab for name, tab in self.tabs.items() if tab.enabled()}
        return top_bar.draw_top_bar(canvas, tabs, self.session.tab, self._settings, self._help)

    def draw_hints(self, canvas: Canvas, strip: FRect, entries: Sequence[widgets.Hint]) -> None:
        """A passing message takes their place, so that it need not cover the board."""
        if not self.app.toast:
            widgets.hints(canvas, strip, entries)

    def _ask_for_size(self) -> None:
        def begin(size: str) -> None:
            document = Document(Level(blank(*parse_size(size))))
            self.session.saver.when_safe(partial(self.session.begin, document, "edit"))

        self.app.open(Form(self.app, tr("New level"), size_row(11, 19), begin))


class LevelScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.viewport = session.viewport
        self.viewport.camera.following = True
        # Asked once, since telling whether a file is shipped means going to the disk.
        document = session.document
        self._series: list[Path] = []
        if document.shipped:
            self._series = library.chapter("outwit") if document.level.is_puzzle else library.campaign()

    def add_level_commands(self) -> None:
        session, camera = self.session, self.viewport.camera
        self.back = self.command("Levels", Action.CANCEL, session.leave, icon="back")
        self.add_shared_commands(session.show, lambda: session.document.level.is_puzzle)
        self.save = self.command("Save", "Ctrl+S", lambda: session.saver.save(), icon="save")
        self.save_as = self.command("Save as…", "Ctrl+Shift+S", lambda: session.saver.save_as())
        self.command(
            "Read the file differently…", "Ctrl+I", self._reread, lambda: bool(session.open_level.reread)
        )
        self.fit = self.command("Whole maze or close up", "F", camera.toggle_fit)
        self.command("Zoom at the pointer", "", None, gesture=phrase("Wheel"))
        self.command("Zoom in", "Ctrl++", partial(camera.zoom, 1), repeats=True)
        self.command("Zoom out", "Ctrl+-", partial(camera.zoom, -1), repeats=True)
        self.command("Pan (or middle-drag)", "", None, gesture=phrase("Shift+drag"))
        self.command("Pan", "", None, gesture="Ctrl+←↑↓→")
        for key, way in WAYS.items():
            self.command(
                "", f"Ctrl+{key}", partial(camera.pan, -PAN * way.delta[1], -PAN * way.delta[0]), repeats=True
            )

    def add_undo_commands(self, history: History, then: Callable[[], object]) -> None:
        def travel(move: Callable[[], None]) -> None:
            move()
            then()

        undo, redo = partial(travel, history.undo), partial(travel, history.redo)
        self.undo = self.command("Undo", "Ctrl+Z", undo, lambda: history.can_undo, repeats=True)
        self.redo = self.command(
            "Redo", ("Ctrl+Y", "Ctrl+Shift+Z"), redo, lambda: history.can_redo, repeats=True
        )

    def _reread(self) -> None:
        if self.session.open_level.reread:
            self.session.open_level.reread()

    @property
    def animating(self) -> bool:
        return self.viewport.renderer.catching_up

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self.draw_content(canvas)
        room, document, maze = self.draw_top_bar(canvas), self.session.document, self.session.maze
        widgets.icon_button(canvas, cut_left(room, 32, 4).inflate(0, -8), self.back, flat=True)
        facts = [f"{maze.rows} × {maze.cols}"]
        if document.edited:
            facts.append(tr("not saved"))
        elif document.path in self._series:
            facts.append(tr("level {number}", number=self._series.index(document.path) + 1))
        style = TITLE if canvas.measure(document.name, TITLE) <= room.w else TITLE._replace(size=15)
        canvas.text(document.name, (room.x, room.y + 11), style, room=room.w)
        canvas.text(" · ".join(facts), (room.x, room.y + 32), SMALL, canvas.theme.dim, room=room.w)

    def draw_content(self, canvas: Canvas) -> None:
        raise NotImplementedError
