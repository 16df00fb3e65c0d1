"""The browser's chapters: the shipped ones, the daily and endless mazes, and the person's own levels."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.race import seeded_levels
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.screens.browser.card import Card
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Desk

ENDLESS, OWN = "endless", "own"
NAMES = {**library.CHAPTERS, ENDLESS: phrase("Daily and endless"), OWN: phrase("My levels")}


def shelves(desk: Desk) -> dict[str, list[Card]]:
    def card(path: Path) -> Card:
        return Card(partial(opening.open_file, desk, path, None), path)

    shipped = {folder: list(map(card, library.chapter(folder))) for folder in library.CHAPTERS}
    return {**shipped, ENDLESS: _endless_cards(desk), OWN: list(map(card, desk.own_levels()))}


def _endless_cards(desk: Desk) -> list[Card]:
    """These are made for racing, so that is where they usually open."""
    daily = partial(seeded_levels.daily, date.today())

    def open_daily(tab: str | None) -> None:
        desk.app.store.set("last_level", ENDLESS)
        desk.begin(Document(daily()), tab or "race")

    def open_number(number: int | None, tab: str | None) -> None:
        desk.app.store.set("last_level", ENDLESS)
        opening.open_endless(desk, number, tab or "race")

    def ask_for_code(tab: str | None) -> None:
        def submit(code: str) -> None:
            open_number(seeded_levels.parse_code(code), tab)

        desk.app.open(Form(desk.app, tr("Type a friend's code"), {tr("Five letters and digits"): ""}, submit))

    cards = [
        Card(open_daily, daily),
        Card(partial(open_number, None), name=phrase("A new random maze"), icon="dice"),
        Card(ask_for_code, name=phrase("Type a friend's code"), icon="keys"),
    ]
    with suppress(Problem):  # there may be no last one yet
        last = seeded_levels.parse_code(desk.app.settings.last_code)
        cards.append(Card(partial(open_number, last), partial(seeded_levels.endless, last)))
    return cards
