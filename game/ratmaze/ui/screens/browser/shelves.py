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
from ratmaze.ui.session import chapters, opening
from ratmaze.ui.session.session import Session

ENDLESS, OWN = "endless", "own"
NAMES = {**library.CHAPTERS, ENDLESS: phrase("Daily and endless"), OWN: phrase("My levels")}


def shelves(session: Session) -> dict[str, list[Card]]:
    def card(path: Path) -> Card:
        return Card(partial(opening.open_file, session, path, None), path)

    shipped = {folder: list(map(card, library.chapter(folder))) for folder in library.CHAPTERS}
    return {**shipped, ENDLESS: _endless_cards(session), OWN: list(map(card, chapters.own_levels(session)))}


def _endless_cards(session: Session) -> list[Card]:
    """These are made for racing, so that is where they usually open."""
    daily = partial(seeded_levels.daily, date.today())

    def open_daily(tiles: bool, tab: str | None) -> None:
        session.app.store.set("last_level", ENDLESS)
        session.begin(Document(daily(tiles)), tab or "race")

    def open_number(number: int | None, tab: str | None, tiles: bool = False) -> None:
        session.app.store.set("last_level", ENDLESS)
        opening.open_endless(session, number, tab or "race", tiles)

    def ask_for_code(tab: str | None) -> None:
        def submit(code: str) -> None:
            open_number(seeded_levels.parse_code(code), tab)

        session.app.open(
            Form(session.app, tr("Type a friend's code"), {tr("Five or six letters and digits"): ""}, submit)
        )

    cards = [
        Card(partial(open_daily, False), daily),
        Card(partial(open_number, None), name=phrase("A new random maze"), icon="dice"),
        Card(ask_for_code, name=phrase("Type a friend's code"), icon="keys"),
        Card(partial(open_daily, True), partial(daily, tiles=True)),
        Card(partial(open_number, None, tiles=True), name=phrase("Random, with tiles"), icon="dice"),
    ]
    with suppress(Problem):  # there may be no last one yet
        last = seeded_levels.parse_code(session.app.settings.last_code)
        cards.append(Card(partial(open_number, last), partial(seeded_levels.endless, last)))
    return cards
