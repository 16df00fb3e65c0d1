"""The browser's chapters: the shipped ones, the daily and endless mazes, and the person's own."""

from collections.abc import Callable, Mapping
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
from ratmaze.race.rush import rush_key, rush_medal
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Menu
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
    seeded = [_daily_card(session), _endless_card(session), _rush_card(session, start_rush)]
    found[ENDLESS] = Shelf(seeded, NAMES[ENDLESS])
    found[OWN] = Shelf(cards(own), NAMES[OWN])
    found |= {str(folder.path): Shelf(cards(folder.levels), folder=folder) for folder in folders()}
    if recent := library.recent_levels(session.app.settings.recent_files, own):
        found[RECENT] = Shelf(cards(recent), phrase("Recent files"))
    return found


def _daily_card(session: Session) -> Card:
    today, tiles = date.today(), session.app.settings.tiles
    daily = partial(seeded_levels.daily, today, tiles)

    def open_daily(tab: str | None) -> None:
        session.app.store.set("last_level", ENDLESS)
        session.begin(Document(daily()), tab)

    name = phrase("Daily tiles") if tiles else phrase("Daily maze")
    return Card(open_daily, daily, name, remark=today.isoformat())


def _endless_card(session: Session) -> Card:
    app = session.app

    def offer(tab: str | None) -> None:
        def open_number(number: int | None) -> None:
            app.store.set("last_level", ENDLESS)
            app.start(opening.open_endless(session, number, tab, app.settings.tiles))

        new = tr("Random, with tiles") if app.settings.tiles else tr("A new random maze")
        actions: dict[str, Callable[[], object]] = {
            new: partial(open_number, None),
            tr("Type a friend's code"): lambda: app.open(CodeForm(session, open_number)),
        }
        with suppress(Problem):  # there may be no last one yet
            last = seeded_levels.parse_code(app.settings.last_code)
            actions[tr("Maze {code} again", code=app.settings.last_code)] = partial(open_number, last)
        _offer(app, tr("Endless mazes"), actions)

    return Card(offer, name=phrase("Endless mazes"), icon="dice", remark=tr("Random, or a friend's code"))


def _rush_card(session: Session, start_rush: StartRush) -> Card:
    """It has no thumbnail, since no maze may be seen before the run."""

    def start(day: date | None) -> None:
        session.app.store.set("last_level", ENDLESS)
        start_rush(day)

    def offer(_tab: str | None) -> None:
        days = {tr("Daily Rush"): date.today(), tr("New mazes every time"): None}
        _offer(session.app, tr("Rush"), {label: partial(start, day) for label, day in days.items()})

    best = session.app.store.rush_record(rush_key(None))
    remark = tr("Most mazes: {count}", count=best.mazes) if best else tr("Three minutes")
    medal = rush_medal(best.mazes) if best else None
    return Card(offer, name=phrase("Rush"), icon="bolt", remark=remark, medal=medal)


def _offer(app: App, title: str, actions: Mapping[str, Callable[[], object]]) -> None:
    app.open(Menu(app, title, {label: label for label in actions}, "", lambda label: actions[label]()))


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
