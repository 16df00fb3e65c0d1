"""The browser's chapters: the shipped ones, the daily and endless mazes, and the person's own."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.files.folders import Folder, folders
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.race import seeded_levels
from ratmaze.race.run_code import count_runs
from ratmaze.race.rush import rush_key
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.screens.common.card import Card
from ratmaze.ui.session import chapters, opening
from ratmaze.ui.session.run_codes import open_run
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import pasted_text
from ratmaze.ui.toolkit.keyboard import key_name

ENDLESS, OWN, RECENT = "endless", "own", "recent"
NAMES = {**library.CHAPTERS, ENDLESS: phrase("Daily and endless"), OWN: phrase("My levels")}
"""The chapters that are always there."""

StartRush = Callable[[date | None], object]
"""Takes the day of a daily Rush, or None for a random one."""


@dataclass(frozen=True)
class Shelf:
    cards: list[Card]
    heading: str = ""  # in English; a folder has a name of its own
    folder: Folder | None = None

    @property
    def label(self) -> str:
        return self.folder.name if self.folder else tr(self.heading)


def shelves(session: Session, start_rush: StartRush) -> dict[str, Shelf]:
    """By name; a folder's is its path."""

    def open_file(path: Path, tab: str | None) -> None:
        session.app.start(opening.open_file(session, path, tab=tab))

    def cards(paths: list[Path]) -> list[Card]:
        return [Card(partial(open_file, path), path) for path in paths]

    own = chapters.own_levels(session)
    found = {name: Shelf(cards(library.chapter(name)), NAMES[name]) for name in library.CHAPTERS}
    rushes = _rush_cards(session, start_rush)
    found[ENDLESS] = Shelf(_endless_cards(session) + rushes, NAMES[ENDLESS])
    found[OWN] = Shelf(cards(own), NAMES[OWN])
    found |= {str(folder.path): Shelf(cards(folder.levels), folder=folder) for folder in folders()}
    if recent := library.recent_levels(session.app.settings.recent_files, own):
        found[RECENT] = Shelf(cards(recent), phrase("Recent files"))
    return found


def _rush_cards(session: Session, start_rush: StartRush) -> list[Card]:
    """They have no thumbnail, since no maze may be seen before the run."""

    def card(name: str, day: date | None) -> Card:
        def start(_tab: str | None) -> None:
            session.app.store.set("last_level", ENDLESS)
            start_rush(day)

        best = session.app.store.rush_record(rush_key(day))
        remark = tr("Most mazes: {count}", count=best.mazes) if best else tr("Three minutes")
        return Card(start, name=name, icon="bolt", remark=remark)

    return [card(phrase("Daily Rush"), date.today()), card(phrase("Rush"), None)]


def _endless_cards(session: Session) -> list[Card]:
    """These are made for racing, so that is where they usually open."""
    today = date.today()
    daily = partial(seeded_levels.daily, today)

    def open_daily(tiles: bool, tab: str | None) -> None:
        session.app.store.set("last_level", ENDLESS)
        session.begin(Document(daily(tiles)), tab or "race")

    def open_number(number: int | None, tab: str | None, tiles: bool = False) -> None:
        session.app.store.set("last_level", ENDLESS)
        session.app.start(opening.open_endless(session, number, tab or "race", tiles))

    def ask_for_code(tab: str | None) -> None:
        session.app.open(CodeForm(session, lambda number: open_number(number, tab)))

    cards = [
        Card(partial(open_daily, False), daily, phrase("Daily maze"), remark=today.isoformat()),
        Card(partial(open_number, None), name=phrase("A new random maze"), icon="dice"),
        Card(ask_for_code, name=phrase("Type a friend's code"), icon="keys"),
        Card(
            partial(open_daily, True),
            partial(daily, tiles=True),
            phrase("Daily tiles"),
            remark=today.isoformat(),
        ),
        Card(partial(open_number, None, tiles=True), name=phrase("Random, with tiles"), icon="dice"),
    ]
    with suppress(Problem):  # there may be no last one yet
        last = seeded_levels.parse_code(session.app.settings.last_code)
        cards.append(Card(partial(open_number, last), partial(seeded_levels.endless, last)))
    return cards


class CodeForm(Form[None]):
    """Asks for a friend's code: an endless maze's, or that of a run."""

    def __init__(self, session: Session, open_number: Callable[[int], object]) -> None:
        rows = {tr("Five or six letters and digits"): ""}
        super().__init__(session.app, tr("Type a friend's code"), rows, self._open)
        self._session, self._open_number = session, open_number

    def _open(self, code: str) -> None:
        if count_runs(code):
            self.app.start(open_run(self._session, code))
        else:
            self._open_number(seeded_levels.parse_code(code))

    def handle(self, event: pygame.Event) -> bool:
        """A run code opens as it is pasted, since most are too long for a field."""
        if event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V" and count_runs(text := pasted_text()):
            self.close()
            self.app.start(open_run(self._session, text))
            return True
        return super().handle(event)
