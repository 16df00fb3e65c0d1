"""What every screen starts from, and the parts that most of them hold: the top bar, and undo."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ratmaze.editing.edits import blank
from ratmaze.editing.history import History
from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import parse_size
from ratmaze.maze.level import Level
from ratmaze.ui.board.viewport import WAYS
from ratmaze.ui.dialogs.form import Form, size_row
from ratmaze.ui.dialogs.help import Help
from ratmaze.ui.dialogs.settings import SettingsDialog
from ratmaze.ui.session import chapters, opening
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, Command, cycled
from ratmaze.ui.toolkit.fonts import BODY, SMALL, TITLE
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_left, cut_right

TOP_BAR_HEIGHT = 64


PAN = 120  # units that a key moves the view by
PLAIN_MUSIC = "house"  # for a level with no world


class Screen(Layer):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.app, self.settings = session, session.app, session.app.settings

    @property
    def music(self) -> str:
        return self.session.document.level.world or PLAIN_MUSIC

    def body(self) -> FRect:
        """The window below the top bar."""
        area = self.app.display.area
        return FRect(16, TOP_BAR_HEIGHT + 4, area.w - 32, area.h - TOP_BAR_HEIGHT - 18)

    def draw_hints(self, canvas: Canvas, strip: FRect, entries: Sequence[widgets.Hint]) -> None:
        """A passing message takes their place, so that it need not cover the board."""
        if not self.app.toast:
            widgets.hints(canvas, strip, entries)


class TopBar:
    """Make it after the screen has added its own commands, so that those lead the help."""

    def __init__(self, screen: Screen, show: Callable[[str], object], is_puzzle: Callable[[], bool]) -> None:
        self._session, app, add = screen.session, screen.app, screen.command
        self.tabs = {
            name: add(entry.tab_label, entry.tab_key, partial(show, name))
            for name, entry in self._session.screens.items()
            if entry.tab_label
        }
        self.tabs["outwit"].enabled = is_puzzle
        add("", Action.PREVIOUS_TAB, partial(self._change_tab, -1))
        add("", Action.NEXT_TAB, partial(self._change_tab, 1))
        self.new = add("New…", "Ctrl+N", lambda: app.start(self._new_level()), icon="plus")
        self.open = add(
            "Open…", "Ctrl+O", lambda: app.start(opening.choose_file(self._session)), icon="folder"
        )
        self._settings = add("Settings", "F10", lambda: app.open(SettingsDialog(app)), icon="settings")
        self._help = add("Help", "F1", lambda: app.open(Help(app)))

    def draw(self, canvas: Canvas) -> FRect:
        """Gives the room that is left for a title."""
        tabs = {name: tab for name, tab in self.tabs.items() if tab.enabled()}
        return _draw_bar(canvas, tabs, self._session.tab, self._settings, self._help)

    def _change_tab(self, by: int) -> None:
        names = [name for name, tab in self.tabs.items() if tab.enabled()]
        if self._session.tab in names:
            self.tabs[cycled(names, self._session.tab, by)].run()

    async def _new_level(self) -> None:
        session = self._session
        size = await Form(session.app, tr("New level"), size_row(11, 19), parse_size)
        await session.saver.offer_to_save()
        session.begin(Document(Level(blank(*size))), "edit")


def _draw_bar(
    canvas: Canvas, tabs: Mapping[str, Command], lit: str, settings: Command, help: Command
) -> FRect:
    roomy = canvas.area.w >= 900
    bar = FRect(12, 12, canvas.area.w - 24, 40)
    widths = [widgets.button_width(canvas, tab) + (10 if roomy else -10) for tab in tabs.values()]
    help_place = cut_right(bar, widgets.button_width(canvas, help, text=help.text) - 6 if roomy else 36, 2)
    settings_place = cut_right(bar, 38, 6)
    track = FRect(0, bar.y, sum(widths) + 8, bar.h).move_to(centerx=canvas.area.centerx)
    track.right = min(track.right, bar.right) if roomy else bar.right
    canvas.box(track, canvas.theme.panel, 20)
    row = track.inflate(-8, -8)
    for (name, tab), width in zip(tabs.items(), widths, strict=True):
        widgets.button(canvas, cut_left(row, width), tab, lit=name == lit, flat=True)
    widgets.icon_button(canvas, settings_place.inflate(0, -4), settings, flat=True)
    help_place.inflate_ip(0, -4)
    widgets.face(
        canvas, help_place, False, widgets.clickable(canvas, help_place, help, tip=not roomy), 18, flat=True
    )
    if roomy:
        canvas.text(help.text, (help_place.x + 10, help_place.centery), BODY, canvas.theme.dim)
    cap = widgets.key_width(canvas, help.key_text)
    widgets.key_cap(
        canvas, help.key_text, (help_place.right - cap - (10 if roomy else 5), help_place.centery)
    )
    return FRect(bar.x, bar.y, track.x - bar.x - 8, bar.h)


class Place(NamedTuple):
    chapter: str  # or room; in English
    number: int
    among: int


def _place_among_shipped(document: Document) -> Place | None:
    for folder, name in (library.ROOMS | library.CHAPTERS).items():
        if document.path in (paths := library.chapter(folder)):
            return Place(name, paths.index(document.path) + 1, len(paths))
    return None


class LevelBar:
    """Make it after the screen has added its own commands, so that those lead the help."""

    def __init__(self, screen: Screen) -> None:
        session, camera, add = screen.session, screen.session.viewport.camera, screen.command
        self._session = session
        # Asked once, since telling whether a file is shipped means going to the disk.
        document = session.document
        self._place = _place_among_shipped(document) if document.shipped else None
        self.back = add(chapters.way_back(session), Action.CANCEL, session.leave, icon="back")
        self.top_bar = TopBar(screen, session.show, lambda: session.document.level.is_puzzle)
        self.tabs = self.top_bar.tabs
        self.save = add("Save", "Ctrl+S", lambda: session.app.start(session.saver.save()), icon="save")
        self.save_as = add(
            "Save as…", "Ctrl+Shift+S", lambda: session.app.start(session.saver.save(ask_where=True))
        )
        add(
            "Read the file differently…",
            "Ctrl+I",
            lambda: session.app.start(opening.read_differently(session)),
            lambda: bool(session.last_reading),
        )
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

    def draw(self, canvas: Canvas) -> None:
        room, document, maze = self.top_bar.draw(canvas), self._session.document, self._session.maze
        widgets.icon_button(canvas, cut_left(room, 32, 4).inflate(0, -8), self.back, flat=True)
        facts = [f"{maze.rows} × {maze.cols}"]
        if document.edited:
            facts.append(tr("not saved"))
        elif self._place:
            facts = [
                tr(self._place.chapter),
                tr("{number} of {count}", number=self._place.number, count=self._place.among),
            ]
        if author := document.level.text("author"):
            facts.append(tr("by {author}", author=author))
        style = TITLE if canvas.measure(document.name, TITLE) <= room.w else TITLE._replace(size=15)
        canvas.text(document.name, (room.x, room.y + 11), style, room=room.w)
        canvas.text(" · ".join(facts), (room.x, room.y + 32), SMALL, canvas.theme.dim, room=room.w)


def add_undo_commands(screen: Layer, history: History, then: Callable[[], object]) -> tuple[Command, Command]:
    def travel(move: Callable[[], None]) -> None:
        move()
        then()

    undo, redo = partial(travel, history.undo), partial(travel, history.redo)
    return (
        screen.command("Undo", "Ctrl+Z", undo, lambda: history.can_undo, repeats=True),
        screen.command("Redo", ("Ctrl+Y", "Ctrl+Shift+Z"), redo, lambda: history.can_redo, repeats=True),
    )
