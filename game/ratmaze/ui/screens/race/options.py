"""What a race is run under: fog, following corridors, and the rival. Also the menu that changes them."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.maze.rules import Rules
from ratmaze.race.course import DIFFICULTIES
from ratmaze.solvers import SOLVERS
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog, Menu
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.session.run_codes import Challenge
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Command, cycled
from ratmaze.ui.toolkit.layout import cut_top, grid


class RaceOptions:
    """A friend's code decides first, then the level, then the settings."""

    def __init__(
        self,
        screen: Screen,
        rival_name: Callable[[], str],
        idle: Callable[[], bool],
        restart: Callable[[], object],
    ) -> None:
        self._app, self._settings, self._session = screen.app, screen.settings, screen.session
        self._rival_name, self._restart = rival_name, restart
        document = screen.session.document
        self._challenge = document if isinstance(document, Challenge) else None
        self.challenger = self._challenge.challenger if self._challenge else None
        self._difficulty = screen.command("Difficulty", "D", self._next_difficulty, idle)
        self._rival = screen.command("Rival, difficulty and fog…", "C", self._open_menu, idle)
        self._fog = screen.command(
            "Fog", "G", self._toggle_fog, lambda: idle() and not (self.fog and document.level.fog)
        )

    @property
    def fog(self) -> bool:
        return self._rule("fog", self._settings.fog or self._session.document.level.fog)

    @property
    def follow_corridors(self) -> bool:
        return self._rule("follow_corridors", self._settings.follow_corridors)

    def _rule(self, name: str, usual: bool) -> bool:
        return self._challenge.rule(name, usual) if self._challenge else usual

    def hint(self) -> widgets.Hint:
        rival = tr("Rival: {name}", name=tr(SOLVERS[self._rival_name()].label))
        facts = [rival, tr(DIFFICULTIES[self._settings.difficulty][0]), tr("Fog") if self.fog else ""]
        return self._rival, " · ".join(filter(None, facts))

    def _change(self, setting: str, value: object) -> None:
        self._app.store.set(setting, value)
        self._restart()

    def _toggle_fog(self) -> None:
        wanted = not self.fog
        if self._challenge:
            self._challenge.rules.pop("fog", None)
        self._change("fog", wanted)

    def _next_difficulty(self) -> None:
        self._change("difficulty", cycled(DIFFICULTIES, self._settings.difficulty))

    def _choose_rival(self, name: str) -> None:
        SOLVERS[name].check(Rules(self._session.maze))
        self._change("rival", name)

    def _choose_fog(self, choice: str) -> None:
        if (choice == "on") != self.fog:
            self._toggle_fog()

    def _open_menu(self) -> None:
        rivals = {name: solver.label for name, solver in SOLVERS.items() if solver.can_race}
        levels = {name: label for name, (label, _) in DIFFICULTIES.items()}
        fogs = {"off": phrase("Off"), "on": phrase("On")} if self._fog.enabled() else {"on": phrase("On")}
        groups = [
            Group(Command("Rival"), rivals, self._rival_name(), self._choose_rival),
            Group(self._difficulty, levels, self._settings.difficulty, partial(self._change, "difficulty")),
            Group(self._fog, fogs, "on" if self.fog else "off", self._choose_fog),
        ]
        self._app.open(RaceMenu(self._app, groups))


class Group(NamedTuple):
    command: Command  # gives the heading, and the key that goes through the options
    options: dict[str, str]  # each value and its label, in English
    chosen: str
    choose: Callable[[str], object]

    @property
    def across(self) -> int:
        return 3 if len(self.options) == 3 else 2


class RaceMenu(Dialog):
    HEADING = 30

    def __init__(self, app: App, groups: Sequence[Group]) -> None:
        super().__init__(app, tr("Race"))
        self._groups, self.focus = groups, groups[0].chosen
        for group in groups:
            self.command("", group.command.keys, partial(self._pick, group.command.run))

    def _pick(self, change: Callable[[], object]) -> None:
        self.close()
        change()

    def body_height(self, canvas: Canvas, width: float) -> float:
        return sum(
            self.HEADING + Menu.ROW * math.ceil(len(each.options) / each.across) for each in self._groups
        )

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.hotspots.append(Hotspot("outside", canvas.area, self.close, focusable=False))
        for group in self._groups:
            head, key = cut_top(body, self.HEADING), group.command.key_text
            widgets.heading(canvas, group.command.text, head.midleft)
            widgets.key_cap(canvas, key, (head.right - widgets.key_width(canvas, key), head.centery))
            places = grid(body, len(group.options), group.across, Menu.ROW - 6)
            for (value, label), place in zip(group.options.items(), places, strict=True):
                pick = partial(self._pick, partial(group.choose, value))
                widgets.chip(canvas, place, tr(label), value == group.chosen, value, pick)
