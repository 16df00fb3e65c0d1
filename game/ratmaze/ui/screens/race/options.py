"""What a race is run under: fog, following corridors, and the rival. Also the commands that change them."""

from collections.abc import Callable

from ratmaze.i18n import tr
from ratmaze.maze.rules import Rules
from ratmaze.race.course import DIFFICULTIES
from ratmaze.solvers import SOLVERS
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.session.run_codes import Challenge
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.commands import cycled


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
        self._rival = screen.command("Rival", "C", self._choose_rival, idle)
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

    def hints(self) -> list[widgets.Hint]:
        return [
            (self._difficulty, tr(DIFFICULTIES[self._settings.difficulty][0])),
            (self._rival, tr("Rival: {name}", name=tr(SOLVERS[self._rival_name()].label))),
            (self._fog, tr("Fog: on") if self.fog else tr("Fog: off")),
        ]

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

    def _choose_rival(self) -> None:
        labels = {name: tr(solver.label) for name, solver in SOLVERS.items() if solver.can_race}

        def choose(name: str) -> None:
            SOLVERS[name].check(Rules(self._session.maze))
            self._change("rival", name)

        self._app.open(Menu(self._app, tr("Rival"), labels, self._rival_name(), choose))
