"""The first screen: chapters down the side, and their levels as cards. Nothing is locked."""

import math
from functools import partial
from pathlib import Path

from pygame import FRect

from ratmaze.files import document
from ratmaze.files.document import Document
from ratmaze.play import lottery
from ratmaze.ui import widgets
from ratmaze.ui.canvas import (
    CENTRE,
    RIGHT,
    Canvas,
    Hotspot,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from ratmaze.ui.commands import ARROWS, Command
from ratmaze.ui.desk import Desk
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.lettering import BODY, SMALL, STRONG, TITLE, Style
from ratmaze.ui.screens.cards import Card
from ratmaze.ui.screens.screen import Screen
from ratmaze.ui.screens.shelves import ENDLESS, NAMES, OWN, random_level, shelves
from ratmaze.ui.screens.title import Demonstration
from ratmaze.words import tr

CARD_WIDTH, CARD_HEIGHT, GAP = 215, 170, 12


class Browser(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._demonstration = Demonstration(self.settings.reduced_motion)
        self._choose = self.command("Choose a level", "", None, gesture="← ↑ ↓ →")
        for key, way in ARROWS.items():
            self.command("", key, partial(self._move, *way.delta), repeats=True)
        self._start = self.command("Start", "Enter Space", self._open)
        self.command("Chapter before", "PgUp", partial(self._turn, -1))
        self._later = self.command("Next chapter", "PgDn", partial(self._turn, 1))
        self._fog = self.command(
            "Fog", "G", lambda: self.app.store.set("fog", not self.settings.fog), icon="fog"
        )
        self._rename = self.command("Rename…", "F2", self._ask_for_name, self._own_selected, "brush")
        self._delete = self.command("Delete…", "Del", self._ask_to_delete, self._own_selected, "bin")
        self.add_shared_commands(self._open, lambda: bool(self.card and self.card.is_puzzle))
        self._stock(self.settings.last_level)

    def _stock(self, last_level: str) -> None:
        """List the levels, and go to where the person was."""
        self.shelves = shelves(self.desk.own_levels())
        self._rules = self.settings.fog, self.settings.follow_corridors
        places = {
            str(card.path): (name, number)
            for name, cards in self.shelves.items()
            for number, card in enumerate(cards)
        }
        whole_shelf = (last_level if last_level in NAMES else next(iter(NAMES)), 0)
        self.chapter, self.selected = places.get(last_level, whole_shelf)
        self._first_row, self._keep_in_view = 0, True

    @property
    def cards(self) -> list[Card]:
        return self.shelves[self.chapter]

    @property
    def card(self) -> Card | None:
        return self.cards[self.selected] if self.cards else None

    def _own_selected(self) -> bool:
        return self.chapter == OWN and bool(self.cards)

    def _show_chapter(self, name: str) -> None:
        self.chapter, self.selected, self._first_row = name, 0, 0

    def _turn(self, chapters: int) -> None:
        names = list(NAMES)
        self._show_chapter(names[(names.index(self.chapter) + chapters) % len(names)])

    def _move(self, down: int, across: int) -> None:
        """Past either end of a chapter lies the next."""
        wanted, last = self.selected + down * self._across + across, len(self.cards) - 1
        if wanted < 0 or (
            wanted > last and (across or self.selected // self._across >= last // self._across)
        ):
            self._turn(-1 if wanted < 0 else 1)
            self.selected = max(0, len(self.cards) - 1) if across < 0 else 0
        else:
            self.selected = min(wanted, last)
        self._keep_in_view = True

    def _scroll(self, notches: int) -> None:
        self._first_row, self._keep_in_view = self._first_row + notches, False

    def _click(self, number: int, command: Command) -> None:
        self.selected = number
        command.run()

    def _open(self, tab: str | None = None) -> None:
        if not (card := self.card):
            return
        if card.path:
            self.desk.open(card.path, tab=tab)
            return
        self.app.store.set("last_level", ENDLESS)
        begin = partial(self.desk.begin_endless, another=random_level, tab=tab or "race")
        if callable(card.source):
            self.desk.begin(Document(card.source()), tab or "race")
        elif card is self.cards[1]:
            begin(random_level())
        else:
            rows = {tr("Five letters and digits"): ""}
            self.app.open(
                Form(self.app, card.name, rows, lambda code: begin(lottery.endless(lottery.parse_code(code))))
            )

    def _ask_for_name(self) -> None:
        def rename(path: Path, name: str) -> None:
            new = document.rename(path, name)
            elsewhere = [str(new) if known == str(path) else known for known in self.settings.saved_elsewhere]
            self.app.store.set("saved_elsewhere", elsewhere)
            self._stock(str(new))

        if self.card and (path := self.card.path):
            self.app.open(
                Form(self.app, tr("Rename"), {tr("New name"): self.card.name}, partial(rename, path))
            )

    def _ask_to_delete(self) -> None:
        def delete(path: Path) -> None:
            document.delete(path)
            self._stock(OWN)

        if self.card and (path := self.card.path):
            text = tr("The file {file} will be gone for good.", file=path)
            title = tr("Delete “{name}”?", name=self.card.name)
            self.app.open(Question(self.app, title, text, Command("Delete", ("D",), partial(delete, path))))

    def _visible(self) -> range:
        return range(
            self._first_row * self._across,
            min(len(self.cards), (self._first_row + self._down) * self._across),
        )

    def _unloaded(self) -> list[Card]:
        """The cards in view first; then the shipped ones, whose medals the chapters count."""
        shipped = [
            card for name, cards in self.shelves.items() if name not in (OWN, ENDLESS) for card in cards
        ]
        return [
            card for card in [self.cards[number] for number in self._visible()] + shipped if not card.loaded
        ]

    @property
    def animating(self) -> bool:
        return self._demonstration.search.animating or bool(self._unloaded())

    def update(self, seconds: float) -> None:
        def load_one() -> bool:
            if card := next(waiting, None):
                card.load(self.app.store)
            return card is not None

        rules = self.settings.fog, self.settings.follow_corridors
        for card in (card for cards in self.shelves.values() for card in cards if rules != self._rules):
            card.loaded = card.source is None  # records are kept apart for each set of rules
        self._rules, waiting = rules, iter(self._unloaded())
        self._demonstration.search.update(seconds, self.app, audible=False)
        self.app.allowance.spend(load_one)

    def arrange(self) -> None:
        body = self.body()
        self._footer = cut_bottom(body, 30, 8).move(0, 6)
        self._side = cut_left(body, 256 if body.w > 900 else 196, 20 if body.w > 900 else 14)
        self._head, self._grid = cut_top(body, 36, 10), body
        self._across = max(
            2, round(body.w / (CARD_WIDTH + (80 if len(self.cards) <= 6 and body.w > 700 else 0)))
        )
        self._down = max(2, min(round(body.h / CARD_HEIGHT), math.ceil(len(self.cards) / self._across)))
        if self._keep_in_view:
            row = self.selected // self._across
            self._first_row = min(max(self._first_row, row - self._down + 1), row)
        self._first_row = max(0, min(self._first_row, math.ceil(len(self.cards) / self._across) - self._down))

    def draw(self, canvas: Canvas) -> None:
        self._draw_chapters(canvas, self._side.copy())
        head = self._head.copy()
        canvas.text(tr(NAMES[self.chapter]), head.midleft, TITLE)
        draw = widgets.button if head.w > 640 else widgets.icon_button
        commands = (self._fog, self.new, self.open)
        widths = [widgets.button_width(canvas, command) if head.w > 640 else 40 for command in commands]
        strip = cut_right(head, sum(widths) + 12)
        for command, width in zip(commands, widths, strict=True):
            draw(canvas, cut_left(strip, width, 6), command, command is self._fog and self.settings.fog)
        self._draw_cards(canvas, self._grid.copy())
        offers = [(self.tabs["solve"], tr("Watch the solver")), (self.tabs["race"], tr("Race it"))]
        self.draw_hints(canvas, self._footer, [self._choose, self._start, *offers, self._later])
        room = self.draw_top_bar(canvas)
        canvas.picture("logo", cut_left(room, 48, 6).center, 38)
        canvas.text("Ratmaze", room.midleft, Style(24, bold=True))

    def _draw_chapters(self, canvas: Canvas, side: FRect) -> None:
        self._demonstration.draw(canvas, cut_top(side, min(side.w * 0.62, side.h - 30 * len(NAMES) - 20), 10))
        canvas.box(side, canvas.theme.panel)
        side.inflate_ip(-12, -12)
        height = min(44, side.h / len(NAMES))
        for name, cards in self.shelves.items():
            row, lit = cut_top(side, height), name == self.chapter
            canvas.hotspots.append(Hotspot(name, row, partial(self._show_chapter, name)))
            ink = widgets.face(canvas, row, lit, canvas.hovers(row), flat=True)
            won = sum(bool(card.record and card.record.award) for card in cards)
            count = str(len(cards)) if name == OWN else "" if name == ENDLESS else f"{won}/{len(cards)}"
            width = canvas.text(
                count, (row.right - 10, row.centery), SMALL, ink if lit else canvas.theme.dim, RIGHT
            )
            canvas.text(
                tr(NAMES[name]),
                (row.x + 10, row.centery),
                STRONG if lit else BODY,
                ink,
                room=row.w - width - 24,
            )

    def _draw_cards(self, canvas: Canvas, grid: FRect) -> None:
        if not self.cards:
            text = tr(
                "Levels that you save appear here. Start with New, open a file, or drop one on this window."
            )
            canvas.paragraph(
                text, FRect(0, 0, 340, 80).move_to(center=grid.center), BODY, canvas.theme.dim, CENTRE
            )
        canvas.hotspots.append(Hotspot("cards", grid.copy(), scroll=self._scroll, focusable=False))
        widgets.scroll_mark(
            canvas,
            grid.inflate(22, 0),
            self._first_row,
            self._down,
            math.ceil(len(self.cards) / self._across),
        )
        height = min(300, (grid.h + GAP) / self._down - GAP)
        places = [
            place
            for _ in range(self._down)
            for place in columns(cut_top(grid, height, GAP), self._across, GAP)
        ]
        for number, place in zip(self._visible(), places, strict=False):
            self.cards[number].draw(canvas, place, number == self.selected, self.settings.fog)
            canvas.hotspots.append(
                Hotspot(number, place, partial(self._click, number, self._start), focusable=False)
            )
            if self.chapter == OWN and (number == self.selected or canvas.hovers(place)):
                for offset, command in ((72, self._rename), (38, self._delete)):
                    bound = Command(
                        command.label, command.keys, partial(self._click, number, command), icon=command.icon
                    )
                    widgets.icon_button(canvas, FRect(place.right - offset, place.y + 8, 30, 30), bound)
