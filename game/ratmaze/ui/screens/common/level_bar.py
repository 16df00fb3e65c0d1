"""The top bar of a screen with an open level: its name, and the commands that save it and move its view."""

from functools import partial
from pathlib import Path

from ratmaze.files import library
from ratmaze.i18n import phrase, tr
from ratmaze.ui.board.directions import WAYS
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.screens.common.top_bar import TopBar
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import SMALL, TITLE
from ratmaze.ui.toolkit.layout import cut_left

PAN = 120  # units that a key moves the view by


class LevelBar:
    """Make it after the screen has added its own commands, so that those lead the help."""

    def __init__(self, screen: Screen) -> None:
        session, camera, add = screen.session, screen.session.viewport.camera, screen.command
        self._session = session
        # Asked once, since telling whether a file is shipped means going to the disk.
        document = session.document
        self._series: list[Path] = []
        if document.shipped:
            self._series = library.chapter("outwit") if document.level.is_puzzle else library.campaign()
        self.back = add("Levels", Action.CANCEL, session.leave, icon="back")
        self.top_bar = TopBar(screen, session.show, lambda: session.document.level.is_puzzle)
        self.tabs = self.top_bar.tabs
        self.save = add("Save", "Ctrl+S", lambda: session.saver.save(), icon="save")
        self.save_as = add("Save as…", "Ctrl+Shift+S", lambda: session.saver.save_as())
        add("Read the file differently…", "Ctrl+I", self._reread, lambda: bool(session.open_level.reread))
        self.fit = add("Whole maze or close up", "F", camera.toggle_fit)
        add("Zoom at the pointer", "", None, gesture=phrase("Wheel"))
        add("Zoom in", "Ctrl++", partial(camera.zoom, 1), repeats=True)
        add("Zoom out", "Ctrl+-", partial(camera.zoom, -1), repeats=True)
        add("Pan (or middle-drag)", "", None, gesture=phrase("Shift+drag"))
        add("Pan", "", None, gesture="Ctrl+←↑↓→")
        for key, way in WAYS.items():
            add(
                "", f"Ctrl+{key}", partial(camera.pan, -PAN * way.delta[1], -PAN * way.delta[0]), repeats=True
            )

    def _reread(self) -> None:
        if self._session.open_level.reread:
            self._session.open_level.reread()

    def draw(self, canvas: Canvas) -> None:
        room, document, maze = self.top_bar.draw(canvas), self._session.document, self._session.maze
        widgets.icon_button(canvas, cut_left(room, 32, 4).inflate(0, -8), self.back, flat=True)
        facts = [f"{maze.rows} × {maze.cols}"]
        if document.edited:
            facts.append(tr("not saved"))
        elif document.path in self._series:
            facts.append(tr("level {number}", number=self._series.index(document.path) + 1))
        if author := document.level.text("author"):
            facts.append(tr("by {author}", author=author))
        style = TITLE if canvas.measure(document.name, TITLE) <= room.w else TITLE._replace(size=15)
        canvas.text(document.name, (room.x, room.y + 11), style, room=room.w)
        canvas.text(" · ".join(facts), (room.x, room.y + 32), SMALL, canvas.theme.dim, room=room.w)
