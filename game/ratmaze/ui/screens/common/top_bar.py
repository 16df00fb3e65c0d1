"""The strip across the top of every screen: where you are, the tabs, settings and help."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from ratmaze.editing.edits import blank
from ratmaze.files.document import Document
from ratmaze.i18n import phrase, tr
from ratmaze.maze.grid import parse_size
from ratmaze.maze.level import Level
from ratmaze.ui.dialogs.form import Form, size_row
from ratmaze.ui.dialogs.help import Help
from ratmaze.ui.dialogs.settings import SettingsDialog
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.session import opening
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, Command, cycled
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.layout import cut_left, cut_right

TABS = {
    "play": (phrase("Play"), "P"),
    "solve": (phrase("Solve"), "S"),
    "edit": (phrase("Edit"), "E"),
    "race": (phrase("Race"), "V"),
    "outwit": (phrase("Outwit"), "O"),
}


class TopBar:
    """Make it after the screen has added its own commands, so that those lead the help."""

    def __init__(self, screen: Screen, show: Callable[[str], object], is_puzzle: Callable[[], bool]) -> None:
        self._session, app, add = screen.session, screen.app, screen.command
        self.tabs = {name: add(label, key, partial(show, name)) for name, (label, key) in TABS.items()}
        self.tabs["outwit"].enabled = is_puzzle
        add("", Action.PREVIOUS_TAB, partial(self._change_tab, -1))
        add("", Action.NEXT_TAB, partial(self._change_tab, 1))
        self.new = add("New…", "Ctrl+N", self._ask_for_size, icon="plus")
        self.open = add("Open…", "Ctrl+O", partial(opening.choose_file, self._session), icon="folder")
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

    def _ask_for_size(self) -> None:
        def begin(size: str) -> None:
            document = Document(Level(blank(*parse_size(size))))
            self._session.saver.when_safe(partial(self._session.begin, document, "edit"))

        self._session.app.open(Form(self._session.app, tr("New level"), size_row(11, 19), begin))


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
