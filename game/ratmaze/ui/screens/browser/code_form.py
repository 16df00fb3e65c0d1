"""Asking for a friend's code: an endless maze's, or that of a run."""

from collections.abc import Callable

import pygame

from ratmaze.i18n import tr
from ratmaze.race import seeded_levels
from ratmaze.race.run_code import count_runs
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.session.run_codes import offer_run
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import pasted_text
from ratmaze.ui.toolkit.keyboard import key_name


class CodeForm(Form):
    def __init__(self, session: Session, open_number: Callable[[int], object]) -> None:
        rows = {tr("Five or six letters and digits"): ""}
        super().__init__(session.app, tr("Type a friend's code"), rows, self._open)
        self._session, self._open_number = session, open_number

    def _open(self, code: str) -> None:
        if not offer_run(self._session, code):
            self._open_number(seeded_levels.parse_code(code))

    def handle(self, event: pygame.Event) -> bool:
        """A run code opens as it is pasted, since most are too long for a field."""
        if event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V" and count_runs(text := pasted_text()):
            self.close()
            return offer_run(self._session, text)
        return super().handle(event)
