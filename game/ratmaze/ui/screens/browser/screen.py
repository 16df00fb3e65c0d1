"""The browser's screen."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from pygame import FRect

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.files.folders import Folder, titled
from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import Direction
from ratmaze.race.marathon import marathon_key
from ratmaze.race.run import clock_text
from ratmaze.ui.board.viewport import add_direction_commands
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.screens.browser import file_actions
from ratmaze.ui.screens.browser.file_actions import FileAction
from ratmaze.ui.screens.browser.panels import (
    TOTALS_HEIGHT,
    ChapterList,
    ChapterRow,
    Demonstration,
    Totals,
    height_for,
)
from ratmaze.ui.screens.browser.shelves import ENDLESS, NAMES, OWN, RECENT, StartRush, shelves
from ratmaze.ui.screens.common.card import Card, CardGrid
from ratmaze.ui.screens.common.screen import Screen, TopBar
from ratmaze.ui.session import packs
from ratmaze.ui.session.session import HOME, Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Action, Command, always, cycled
from ratmaze.ui.toolkit.fonts import BODY, SMALL, TITLE
from ratmaze.ui.toolkit.layout import cut_bottom, cut_footer, cut_left, cut_right, cut_top

SMALLEST_DEMONSTRATION = 80  # with less height to spare, it gives way to the chapters


class Browser(Screen):
    music = "house"

    def __init__(
        self,
        session: Session,
        start_rush: StartRush,
        start_marathon: Callable[[str, list[Path]], object],
    ) -> None:
        super().__init__(session)
        self._start_rush, self._start_marathon = start_rush, start_marathon
        self._demonstration = Demonstration(self.settings.reduced_motion)
        self.chapter_list = ChapterList(self._show)
        add = self.command
        self._choose = add_direction_commands(self, phrase("Choose a level"), self._move)
        self._start = add("Start", (Action.CONFIRM, Action.USE), self._open)
        add("Chapter before", "PgUp", partial(self._turn, -1))
        self._later = add("Next chapter", "PgDn", partial(self._turn, 1))
        self._fog = add(
            "Race in fog", "G", lambda: self.app.store.set("fog", not self.settings.fog), icon="fog"
        )
        self._tiles = add("Tiles", "T", self._toggle_tiles, lambda: self.chapter == ENDLESS, "shape")
        self._rename = add(
            "Rename…", "F2", partial(self._do, file_actions.ask_to_rename), self._own_selected, "brush"
        )
        self._delete = add(
            "Delete…", "Del", partial(self._do, file_actions.ask_to_delete), self._own_selected, "bin"
        )
        self._details = add(
            "Note, author, world and fog…",
            "Ctrl+D",
            partial(self._do, file_actions.ask_for_details),
            self._own_selected,
            "settings",
        )
        self._add = add("Add to a pack…", "Ctrl+P", self._add_to_pack, self._level_selected, "plus")
        self._earlier_in_pack = add(
            "Earlier in the pack", "Ctrl+←", partial(self._shift, -1), self._in_pack, "back"
        )
        self._later_in_pack = add(
            "Later in the pack", "Ctrl+→", partial(self._shift, 1), self._in_pack, "next"
        )
        self._pack = add("Pack…", "Ctrl+E", self._offer_pack_menu, lambda: bool(self.folder), "save")
        self._marathon = add("Marathon", "Ctrl+R", self._run_marathon, self._has_marathon, "last")
        self._back = add("The house", Action.CANCEL, partial(session.show, HOME), icon="back")
        self._top_bar = TopBar(self, self._open, lambda: bool(self.card and self.card.is_puzzle))
        self._stock(self.settings.last_level, next(iter(NAMES)))

    @cached_property
    def totals(self) -> Totals:
        """Read late: a run that is abandoned is counted as its screen closes, after this one is built."""
        return Totals(self.app.store)

    def _stock(self, place: object, otherwise: str) -> None:
        """List the levels, and go to a place: a level's path or a chapter's name."""
        self.shelves = shelves(self.session, self._start_rush)
        self._marathon_times: dict[tuple[str, tuple[bool, bool]], int | None] = {}
        self._show(next(name for name in (str(place), otherwise, OWN) if name in self.shelves))
        for name, shelf in self.shelves.items():
            if str(place) in (paths := [str(card.path) for card in shelf.cards]):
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

    @property
    def folder(self) -> Folder | None:
        return self.shelves[self.chapter].folder

    def _in_pack(self) -> bool:
        return bool(self.folder and self.card)

    def _own_selected(self) -> bool:
        return self._in_pack() or (self.chapter == OWN and self.card is not None)

    def _level_selected(self) -> bool:
        return bool(self.card and (self.card.path or self.card.level))

    def _has_marathon(self) -> bool:
        races = sum(not card.is_puzzle for card in self.grid.cards)
        return self.chapter not in (ENDLESS, RECENT) and races > 1

    def _show(self, chapter: str, selected: int = 0) -> None:
        self.chapter, self.grid = chapter, CardGrid(self.shelves[chapter].cards, selected)
        self.arrange()

    def _toggle_tiles(self) -> None:
        self.app.store.set("tiles", not self.settings.tiles)
        self.shelves[ENDLESS] = shelves(self.session, self._start_rush)[ENDLESS]
        self._show(ENDLESS, self.grid.selected)

    def _turn(self, chapters: int) -> None:
        self._show(cycled(self.shelves, self.chapter, chapters))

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
            action(self.app, self.card.path, self.card.name, self._restock)

    def _restock(self, place: Path | None) -> None:
        self._stock(place, self.chapter)

    def _add_to_pack(self) -> None:
        if (card := self.card) and (level := open_document(card.path).level if card.path else card.level):
            packs.ask_to_add(self.app, titled(level, card.path), partial(self._restock, card.path))

    def _shift(self, places: int) -> None:
        if self.folder and self.card and self.card.path:
            self.folder.move(self.card.path, places)
            self._restock(self.card.path)

    def _offer_pack_menu(self) -> None:
        if folder := self.folder:
            actions = {
                tr("Export as one file…"): partial(packs.export_pack, self.app, folder),
                tr("Rename…"): partial(file_actions.ask_to_rename_pack, self.app, folder, self._restock),
                tr("Delete…"): partial(file_actions.ask_to_delete_pack, self.app, folder, self._restock),
            }
            options = {label: label for label in actions}
            self.app.open(
                Menu(self.app, folder.name, options, "", lambda label: self.app.start(actions[label]()))
            )

    def _run_marathon(self) -> None:
        """Puzzles are not raced, and nor is a file that shows no maze."""
        for card in self.grid.cards:
            card.load(self.app.store, self._rules)
        paths = [card.path for card in self.grid.cards if card.path and card.level and not card.is_puzzle]
        if not paths:
            self.app.say(tr("This chapter has no level to race."))
        else:
            self.app.store.set("last_level", self.chapter)
            self._start_marathon(self.shelves[self.chapter].label, paths)

    def _marathon_time(self) -> int | None:
        """The best in this chapter, under the present rules. None too until its cards are ready."""
        cards, wanted = self.grid.cards, (self.chapter, self._rules)
        if not self._has_marathon() or any(card.loaded_for != self._rules or card.is_busy for card in cards):
            return None
        if wanted not in self._marathon_times:
            levels = [
                card.level for card in cards if card.level and not (card.is_puzzle or card.has_no_route)
            ]
            set_in_fog = {place for place, level in enumerate(levels) if level.fog}
            key = marathon_key((level.maze for level in levels), *self._rules, set_in_fog)
            record = self.app.store.marathon_record(key)
            self._marathon_times[wanted] = sum(record.best_run) if record else None
        return self._marathon_times[wanted]

    def _counted(self) -> list[Card]:
        """Those whose records are added up: the shipped ones and the person's own, in packs or not."""
        counted = [shelf for name, shelf in self.shelves.items() if name not in (ENDLESS, RECENT)]
        return [card for shelf in counted for card in shelf.cards]

    def _unready(self) -> list[Card]:
        """The cards in view first; then those that are counted."""
        in_view = [self.grid.cards[number] for number in self.grid.in_view()]
        cards = [card for card in in_view + self._counted() if card.loaded_for != self._rules or card.is_busy]
        return sorted(cards, key=lambda card: card.loaded_for == self._rules)

    @property
    def animating(self) -> bool:
        return bool((self._stage and self._demonstration.search.animating) or self._unready())

    def update(self, seconds: float) -> None:
        def work() -> bool:
            if waiting and waiting[0].loaded_for != self._rules:
                waiting[0].load(self.app.store, self._rules)
                waiting.rotate(-1)
            elif waiting and not waiting[0].work():
                waiting.popleft()
            return bool(waiting)

        waiting = deque(self._unready())
        self._demonstration.search.update(seconds, self.app, audible=False)
        self.app.frame_budget.spend(work)
        if self._has_marathon() and self.chapter not in library.CHAPTERS:
            for card in self.grid.cards:
                card.measure()  # a Marathon leaves out a level that has no route

    def arrange(self) -> None:
        body = self.body()
        self._footer = cut_footer(body)
        side = cut_left(body, 256, 20) if body.w > 900 else cut_left(body, 196, 14)
        spare = min(side.w * 0.62, side.h - height_for(len(self.shelves)) - 11)
        self._stage = cut_top(side, spare, 10) if spare >= SMALLEST_DEMONSTRATION else None
        self.chapter_list.place(side, len(self.shelves), list(self.shelves).index(self.chapter))
        self._head = cut_top(body, 36, 10)
        self._totals_line = cut_bottom(body, TOTALS_HEIGHT, 6)
        self.grid.place(body)

    def draw(self, canvas: Canvas) -> None:
        if self._stage:
            self._demonstration.draw(canvas, self._stage.copy())
        self.chapter_list.draw(canvas, [self._chapter_row(name) for name in self.shelves])
        self._draw_head(canvas, self._head.copy())
        self.totals.draw(canvas, self._totals_line.copy(), self._counted(), self._rules)
        self._draw_cards(canvas, self.grid.area)
        offers = [
            (self._top_bar.tabs["solve"], tr("Watch the solver")),
            (self._top_bar.tabs["race"], tr("Race it")),
        ]
        self.draw_hints(canvas, self._footer, [self._choose, self._start, *offers, self._later, self._back])
        room = self._top_bar.draw(canvas)
        widgets.icon_button(canvas, cut_left(room, 32, 4).inflate(0, -8), self._back, flat=True)
        canvas.text(tr("More levels"), room.midleft, TITLE, room=room.w)

    def _draw_head(self, canvas: Canvas, row: FRect) -> None:
        """The chapter's own buttons keep their words for as long as its name has room."""
        label, lit = self.shelves[self.chapter].label, self._fog if self.settings.fog else None
        files = [] if self.folder or self.chapter == ENDLESS else [self._top_bar.new, self._top_bar.open]
        widgets.toolbar(canvas, row, [self._fog, *files], lit)
        row.w += 2
        if self._tiles.enabled():
            place = cut_right(row, widgets.button_width(canvas, self._tiles), 6)
            widgets.button(canvas, place, self._tiles, self.settings.tiles)
        commands = [command for command in (self._pack, self._marathon) if command.enabled()]
        widths = [widgets.button_width(canvas, command, key=False) - 4 for command in commands]
        roomy = sum(widths) + 12 + min(canvas.measure(label, TITLE), 220) < row.w
        for command, width in zip(commands, widths, strict=True):
            draw = widgets.button if roomy else widgets.icon_button
            draw(canvas, cut_right(row, width if roomy else row.h + 4, 6), command)
        if time := self._marathon_time():
            canvas.text(label, (row.x, row.y + 8), TITLE, room=row.w)
            best = tr("Marathon: {time}", time=clock_text(time))
            canvas.text(best, (row.x, row.y + 29), SMALL, canvas.theme.dim, room=row.w)
        else:
            canvas.text(label, row.midleft, TITLE, room=row.w)

    def _chapter_row(self, name: str) -> ChapterRow:
        cards = self.shelves[name].cards
        won = sum(card.finished for card in cards)
        tally = {OWN: str(len(cards)), RECENT: str(len(cards)), ENDLESS: ""}.get(name, f"{won}/{len(cards)}")
        return ChapterRow(name, self.shelves[name].label, tally)

    def _draw_cards(self, canvas: Canvas, area: FRect) -> None:
        own = self.chapter in (OWN, RECENT)
        if not self.grid.cards:
            text = tr(
                "Levels that you save appear here. Start with New, open a file, or drop one on this window."
            )
            text = (
                tr("To add a level to this pack, choose its card and press Ctrl+P.") if self.folder else text
            )
            canvas.paragraph(
                text, FRect(0, 0, 340, 80).move_to(center=area.center), BODY, canvas.theme.dim, CENTRE
            )
        canvas.scrolls(area, self.grid.scroll)
        widgets.scroll_mark(canvas, area.inflate(22, 0), self.grid.scroll)
        for number, place in self.grid.in_view().items():
            selected = number == self.grid.selected
            self.grid.cards[number].draw(canvas, place, selected, self.settings.fog, own)
            canvas.hotspots.append(
                Hotspot(number, place, partial(self._click, number, self._start), focusable=False)
            )
            if self._own_selected() and (selected or canvas.hovers(place)):
                self._draw_card_buttons(canvas, number, place)

    def _draw_card_buttons(self, canvas: Canvas, number: int, place: FRect) -> None:
        moves = [self._earlier_in_pack, self._later_in_pack] if self.folder else [self._add]
        commands = [*moves, self._details, self._rename, self._delete]
        for from_right, command in zip(range(len(commands), 0, -1), commands, strict=True):
            its_own = replace(command, action=partial(self._click, number, command), enabled=always)
            button = FRect(place.right - 5 - 31 * from_right, place.y + 8, 28, 28)
            widgets.icon_button(canvas, button, command if number == self.grid.selected else its_own)
