"""The game put together: its screens, what they share, and the commands and events that work everywhere."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ratmaze.files import library
from ratmaze.files.readers.pictures.svg import lend_painter
from ratmaze.files.store import Store
from ratmaze.i18n import phrase, set_language, tr
from ratmaze.maze.directions import RDLU
from ratmaze.race.records import Standing
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import report
from ratmaze.ui.screens.common.kept import Attempts, Outings, SolverChoice, Surveyor
from ratmaze.ui.screens.home.screen import Home
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import BROWSER, HOME, ScreenEntry, Session
from ratmaze.ui.toolkit.art import svg_pixels
from ratmaze.ui.toolkit.keyboard import FULL_SCREEN
from ratmaze.ui.toolkit.layer import Layer

if TYPE_CHECKING:
    from ratmaze.ui.screens.solve.screen import Solve


class Game(Layer):
    def __init__(self, overrides: Mapping[str, object] | None = None) -> None:
        """`overrides` are settings for this game only."""
        super().__init__()
        lend_painter(svg_pixels)
        store = Store()
        vars(store.settings).update(overrides or {})
        set_language(store.settings.language)
        self.app: App = App(store, self, lambda message: report(self.app, message))
        self.solver_choice = SolverChoice()
        self._surveyor, self._attempts, self._outings = Surveyor(), Attempts(), Outings()
        # Every screen that is shown by name. Those with a label are the tabs, in this order.
        self.screens = {
            HOME: ScreenEntry(self._home),
            BROWSER: ScreenEntry(self._browser),
            "play": ScreenEntry(self._play, phrase("Play"), "P"),
            "solve": ScreenEntry(self._glance_or_solve, phrase("Solve"), "S"),
            "edit": ScreenEntry(self._edit, phrase("Edit"), "E"),
            "race": ScreenEntry(self._race, phrase("Race"), "V"),
            "outwit": ScreenEntry(self._outwit, phrase("Outwit"), "O"),
        }
        modules = [f"ratmaze.ui.screens.{name}.screen" for name in self.screens]
        self.app.needed_later[:0] = [*modules, "bs4.dammit", "ratmaze.files.readers.free_text"]
        self.session = Session(self.app, self.screens, self._forget_level)
        self._dropped_lines: list[str] = []
        self.command("Move between buttons", "", None, gesture="Tab")
        self._paste = self.command(
            "Paste a code, pack or maze",
            "Ctrl+V",
            lambda: self.app.start(opening.paste(self.session)),
            lambda: len(self.app.layers) == 1,  # in a dialog, it is for the text field
        )
        self.command("Sound on or off", "M", self._toggle_sound)
        self.command("Full screen", FULL_SCREEN, self.app.toggle_full_screen)
        self.command("Quit", "Ctrl+Q", lambda: self.app.start(self._quit()))
        self.session.show(HOME)
        self.app.start(opening.offer_drafts(self.session))

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        """A draft is left on disk here, since this is also the way out after a crash or Ctrl+C."""
        self.app.remember_size()
        self.session.saver.draft.close()
        self.app.store.close()
        self.app.display.window.destroy()

    def handle(self, event: pygame.Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.app.start(self._quit())
        elif event.type == pygame.DROPFILE:
            self.app.close_dialogs()
            self.app.start(opening.open_file(self.session, Path(event.file), dropped=True))
        elif event.type == pygame.DROPTEXT:  # SDL gives dropped text a line at a time
            self._dropped_lines.append(event.text)
        return False

    def update(self, seconds: float) -> None:
        if self._dropped_lines:
            text, self._dropped_lines = "\n".join(self._dropped_lines), []
            self.app.close_dialogs()
            with self.app.reporting_problems():
                self.app.start(opening.open_text(self.session, text, tr("The dropped text")))
        self._list_paste()
        self.app.store.retry_if_busy()
        for message in self.app.store.messages():
            report(self.app, message)

    # Every screen but the house is imported after the first frame, to keep it out of start-up.

    def _home(self, session: Session) -> Layer:
        return Home(session, self._browse, self._start_rush)

    def _browse(self, chapter: str) -> None:
        if chapter:
            self.app.store.set("last_level", chapter)
        self.session.show(BROWSER)

    def _browser(self, session: Session) -> Layer:
        from ratmaze.ui.screens.browser.screen import Browser

        return Browser(session, self._start_rush, self._start_marathon)

    def _start_rush(self, day: date | None) -> None:
        from ratmaze.ui.screens.race.rush import start_rush

        start_rush(self.session, day)

    def _start_marathon(self, name: str, paths: list[Path]) -> None:
        from ratmaze.ui.screens.race.marathon import start_marathon

        self.app.start(start_marathon(self.session, name, paths))

    def _play(self, session: Session) -> Layer:
        from ratmaze.ui.screens.play.screen import Play

        return Play(session, self._surveyor, self._outings)

    def _glance_or_solve(self, session: Session) -> Layer:
        """Someone who is playing the house came for a game, so the lesson waits for a second S."""
        from ratmaze.ui.screens.solve.glance import Glance

        document, has_chosen = session.document, self.solver_choice != SolverChoice()
        is_house_walk = document.path and library.in_journey(document.path) and not document.level.is_puzzle
        if session.tab != "play" or not is_house_walk or has_chosen:
            return self._solve(session)
        self._outings.note_solver(session.maze)
        return Glance(session)

    def _solve(self, session: Session) -> "Solve":
        from ratmaze.ui.screens.solve.screen import Solve

        self._outings.note_solver(session.maze)
        return Solve(session, self._attempts, self.solver_choice)

    def _edit(self, session: Session) -> Layer:
        from ratmaze.ui.screens.edit.screen import Edit

        return Edit(session)

    def _race(self, session: Session) -> Layer:
        from ratmaze.ui.screens.race.screen import RaceScreen

        return RaceScreen(session, self._surveyor, self._watch_solver, self._watch_run)

    def _outwit(self, session: Session) -> Layer:
        from ratmaze.ui.screens.outwit.screen import Outwit

        return Outwit(session, self._attempts)

    def _forget_level(self) -> None:
        self._surveyor.forget()
        self._attempts.forget()
        self._outings.forget()

    def _watch_solver(self, name: str) -> None:
        """Show a rival's search, without making it the person's choice in Solve."""
        solve = self._solve(self.session)
        solve.watch(name, RDLU)
        self.session.show_screen("solve", solve)

    def _watch_run(self, standing: Standing) -> None:
        from ratmaze.ui.screens.race.watch import Watch

        self.session.show_screen("race", Watch(self.session, standing))

    def _list_paste(self) -> None:
        """Unless the screen has its own Paste, as the editor has."""
        others = [command for command in self.commands if command is not self._paste]
        taken = any(command.keys == self._paste.keys for command in self.app.layers[0].commands)
        self.commands = others if taken else [self._paste, *others]

    def _toggle_sound(self) -> None:
        self.app.store.set("muted", not self.app.settings.muted)
        self.app.say(tr("Sound is off.") if self.app.settings.muted else tr("Sound is on."))

    async def _quit(self) -> None:
        self.app.close_dialogs()
        await self.session.saver.offer_to_save()
        self.session.saver.draft.drop()
        self.app.running = False
