"""The browser's screen."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from ratmaze.files import library
from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import Direction
from ratmaze.ui.board.directions import add_direction_commands
from ratmaze.ui.screens.browser.card import Card
from ratmaze.ui.screens.browser.card_grid import CardGrid
from ratmaze.ui.screens.browser.chapter_list import ChapterList, ChapterRow, height_for
from ratmaze.ui.screens.browser.demonstration import Demonstration
from ratmaze.ui.screens.browser.file_actions import FileAction, ask_to_delete, ask_to_rename
from ratmaze.ui.screens.browser.shelves import ENDLESS, NAMES, OWN, shelves
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.screens.common.top_bar import TopBar
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.actions import Action
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, TITLE, Style
from ratmaze.ui.toolkit.layout import cut_footer, cut_left, cut_top

SMALLEST_DEMONSTRATION = 80  # with less height to spare, it gives way to the chapters


class Browser(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._demonstration = Demonstration(self.settings.reduced_motion)
        self.chapter_list = ChapterList(self._show)
        add = self.command
        self._choose = add_direction_commands(self, phrase("Choose a level"), self._move)
        self._start = add("Start", (Action.CONFIRM, Action.USE), self._open)
        add("Chapter before", "PgUp", partial(self._turn, -1))
        self._later = add("Next chapter", "PgDn", partial(self._turn, 1))
        self._fog = add("Fog", "G", lambda: self.app.store.set("fog", not self.settings.fog), icon="fog")
        self._rename = add("Rename…", "F2", partial(self._do, ask_to_rename), self._own_selected, "brush")
        self._delete = add("Delete…", "Del", partial(self._do, ask_to_delete), self._own_selected, "bin")
        self._top_bar = TopBar(self, self._open, lambda: bool(self.card and self.card.is_puzzle))
        self._stock(self.settings.last_level, next(iter(NAMES)))

    def _stock(self, place: object, otherwise: str) -> None:
        """List the levels, and go to a place: a level's path or a chapter's name."""
        self.shelves = shelves(self.session)
        self._show(str(place) if place in NAMES else otherwise)
        for name, cards in self.shelves.items():
            if str(place) in (paths := [str(card.path) for card in cards]):
                self._show(name, paths.index(str(place)))
        if self.chapter in library.CHAPTERS:  # small, so they are ready even if a dialog opens at once
            for number in self.grid.in_view():
                self.grid.cards[number].load(self.app.store, self._rules)

    @property
    def card(self) -> Card | None:
        return self.grid.card

    @property
    def _rules(self) -> tuple[bool, bool]:
        return self.settings.fog, self.settings.follow_corridors

    def _own_selected(self) -> bool:
        return self.chapter == OWN and self.card is not None

    def _show(self, chapter: str, selected: int = 0) -> None:
        self.chapter, self.grid = chapter, CardGrid(self.shelves[chapter], selected)
        self.arrange()

    def _turn(self, chapters: int) -> None:
        names = list(NAMES)
        self._show(names[(names.index(self.chapter) + chapters) % len(names)])

    def _move(self, way: Direction) -> None:
        down, across = way.delta
        if not self.grid.move(down, across):
            self._turn(down + across)

    def _open(self, tab: str | None = None) -> None:
        if self.card:
            self.card.open(tab)

    def _click(self, number: int, command: Command) -> None:
        self.grid.selected = number
        command.run()

    def _do(self, action: FileAction) -> None:
        if self.card and self.card.path:
            action(self.app, self.card.path, self.card.name, lambda path: self._stock(path, OWN))

    def _unloaded(self) -> list[Card]:
        """The cards in view first; then the shipped ones, whose medals the chapters count."""
        in_view = [self.grid.cards[number] for number in self.grid.in_view()]
        shipped = [card for name in library.CHAPTERS for card in self.shelves[name]]
        return [card for card in in_view + shipped if card.loaded_for != self._rules]

    @property
    def animating(self) -> bool:
        return bool((self._stage and self._demonstration.search.animating) or self._unloaded())

    def update(self, seconds: float) -> None:
        def load_one() -> bool:
            if card := next(waiting, None):
                card.load(self.app.store, self._rules)
            return card is not None

        waiting = iter(self._unloaded())
        self._demonstration.search.update(seconds, self.app, audible=False)
        self.app.frame_budget.spend(load_one)

    def arrange(self) -> None:
        body = self.body()
        self._footer = cut_footer(body)
        side = cut_left(body, 256, 20) if body.w > 900 else cut_left(body, 196, 14)
        spare = min(side.w * 0.62, side.h - height_for(len(self.shelves)) - 11)
        self._stage = cut_top(side, spare, 10) if spare >= SMALLEST_DEMONSTRATION else None
        self.chapter_list.place(side, len(self.shelves), list(self.shelves).index(self.chapter))
        self._head = cut_top(body, 36, 10)
        self.grid.place(body)

    def draw(self, canvas: Canvas) -> None:
        if self._stage:
            self._demonstration.draw(canvas, self._stage.copy())
        self.chapter_list.draw(canvas, [self._chapter_row(name) for name in self.shelves])
        canvas.text(tr(NAMES[self.chapter]), self._head.midleft, TITLE)
        lit = self._fog if self.settings.fog else None
        widgets.toolbar(canvas, self._head.copy(), [self._fog, self._top_bar.new, self._top_bar.open], lit)
        self._draw_cards(canvas, self.grid.area)
        offers = [
            (self._top_bar.tabs["solve"], tr("Watch the solver")),
            (self._top_bar.tabs["race"], tr("Race it")),
        ]
        self.draw_hints(canvas, self._footer, [self._choose, self._start, *offers, self._later])
        room = self._top_bar.draw(canvas)
        canvas.picture("logo", cut_left(room, 48, 6).center, 38)
        canvas.text("Ratmaze", room.midleft, Style(24, bold=True))

    def _chapter_row(self, name: str) -> ChapterRow:
        cards = self.shelves[name]
        won = sum(card.finished for card in cards)
        tally = {OWN: str(len(cards)), ENDLESS: ""}.get(name, f"{won}/{len(cards)}")
        return ChapterRow(name, tr(NAMES[name]), tally)

    def _draw_cards(self, canvas: Canvas, area: FRect) -> None:
        own = self.chapter == OWN
        if not self.grid.cards:
            text = tr(
                "Levels that you save appear here. Start with New, open a file, or drop one on this window."
            )
            canvas.paragraph(
                text, FRect(0, 0, 340, 80).move_to(center=area.center), BODY, canvas.theme.dim, CENTRE
            )
        canvas.hotspots.append(Hotspot("cards", area, scroll=self.grid.scroll.move, focusable=False))
        widgets.scroll_mark(canvas, area.inflate(22, 0), self.grid.scroll)
        for number, place in self.grid.in_view().items():
            selected = number == self.grid.selected
            self.grid.cards[number].draw(canvas, place, selected, self.settings.fog, own)
            canvas.hotspots.append(
                Hotspot(number, place, partial(self._click, number, self._start), focusable=False)
            )
            if own and (selected or canvas.hovers(place)):
                for offset, command in ((72, self._rename), (38, self._delete)):
                    its_own = (
                        command
                        if selected
                        else replace(command, action=partial(self._click, number, command))
                    )
                    widgets.icon_button(canvas, FRect(place.right - offset, place.y + 8, 30, 30), its_own)
