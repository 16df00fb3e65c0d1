"""The home screen: the house, with a stop for each puzzle, and beside it the ways to everything else."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Task
from ratmaze.maze.directions import Direction
from ratmaze.puzzles.stars import MOST_STARS
from ratmaze.race import seeded_levels
from ratmaze.race.rush import rush_key
from ratmaze.ui.board.viewport import add_direction_commands
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.screens.common.card import Card
from ratmaze.ui.screens.common.screen import Screen, TopBar
from ratmaze.ui.screens.home import panels, route
from ratmaze.ui.screens.home.ending import draw_ending
from ratmaze.ui.screens.home.house import House
from ratmaze.ui.screens.home.route import PUZZLES_A_ROOM
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import HOME, Session
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import Style
from ratmaze.ui.toolkit.layout import cut_bottom, cut_footer, cut_left

RUNNING_SPEED = 260  # units of the picture a second
LONGEST_RUN = 3  # seconds
FIREWORKS_LAST = 8  # seconds; for every star, they go on


class Home(Screen):
    music = "house"

    def __init__(
        self, session: Session, browse: Callable[[str], object], start_rush: Callable[[date], object]
    ) -> None:
        """`browse` opens the browser at a chapter, or with "" where it was left."""
        super().__init__(session)
        self._today = today = date.today()
        paths = library.journey()
        self.cards = [Card(partial(self._open_puzzle, path), path) for path in paths]
        self.daily = Card(self._open_daily)
        names = [f"{path.parent.name}/{path.name}" for path in paths]
        last = names.index(self.settings.last_puzzle) if self.settings.last_puzzle in names else 0
        unfinished = (n for n in range(last, len(paths)) if not self._loaded(self.cards[n]).finished)
        self.reached = next(unfinished, len(paths))
        self.selected = self.next_puzzle = self._still_to_do()
        left = paths.index(session.came_from) if session.came_from in paths else None
        if left is not None and not self._loaded(self.cards[left]).finished:
            self.selected = left
        self._on_the_roof = self._next_on_the_roof() if self.has_every_star else None
        self._has_chosen = False
        if self._offered is self.daily or self.app.store.raced_daily(today):  # only then is its card needed
            self.daily.making = Task(seeded_levels.daily_puzzle(today))
        self._has_just_won = session.came_from == paths[last] and self.reached > last
        runs = self._has_just_won and not self.settings.reduced_motion
        self._laid = self.rat = route.STOPS[last if runs else self.reached]
        if self._has_just_won and last % PUZZLES_A_ROOM == PUZZLES_A_ROOM - 1:
            self.app.sounds.play("room")
        self._time = 0.0
        self._ending_closed = not (self._has_just_won or session.tab == HOME)  # it is HOME at the start

        add = self.command
        self._choose = add_direction_commands(self, phrase("Choose a puzzle"), self._move)
        self._start = add("Start", (Action.CONFIRM, Action.USE), self._open)
        add("", Action.CANCEL, self._close_ending)
        add("Room before", "PgUp", partial(self._move, Direction.DOWN))
        add("Next room", "PgDn", partial(self._move, Direction.UP))
        self._play_daily = add("Today's puzzle", "T", partial(self._open_daily, None))
        more = add("More levels", "L", partial(browse, "roof" if self._on_the_roof else ""))
        rush = add("Rush", "R", partial(start_rush, today))
        others = [
            add("Textbook mazes", "B", partial(browse, "textbook")),
            add("My levels", "Y", partial(browse, "own")),
        ]
        self._top_bar = TopBar(self, self._open, lambda: self._offered.is_puzzle)
        best = self.app.store.rush_record(rush_key(today))
        self._ways = [
            panels.Way(more),
            panels.Way(rush, best.mazes if best else None),
            *map(panels.Way, [*others, self._top_bar.open]),
        ]
        self._streak = self.app.store.streak(today)

    def _loaded(self, card: Card) -> Card:
        if not card.loaded_for:
            card.load(self.app.store, (False, self.settings.follow_corridors))
        return card

    def _stars_of(self, card: Card) -> int:
        """Worked out now, and not over the next frames."""
        while self._loaded(card).work():
            pass
        return card.stars

    def _still_to_do(self) -> int:
        """Where the thread ends or, once that is at the top, the first puzzle with the fewest stars."""
        if self.reached < len(self.cards):
            return self.reached
        stars = list(map(self._stars_of, self.cards))
        return len(self.cards) - 1 if self.has_every_star else stars.index(min(stars))

    def _next_on_the_roof(self) -> Card | None:
        roof = (Card(partial(self._open_puzzle, path), path) for path in library.chapter("roof"))
        return next((card for card in roof if self._stars_of(card) < MOST_STARS), None)

    @property
    def stars(self) -> int:
        return sum(card.stars for card in self.cards)

    @property
    def has_every_star(self) -> bool:
        return self.stars == MOST_STARS * len(self.cards)

    @property
    def shows_ending(self) -> bool:
        at_the_top = self._has_just_won and self.rat == route.STOPS[-1]
        return (self.has_every_star or at_the_top) and not self._ending_closed

    def _close_ending(self) -> None:
        self._ending_closed = True

    def _open_puzzle(self, path: Path, tab: str | None) -> None:
        self.app.start(opening.open_file(self.session, path, tab=tab))

    def _open_daily(self, tab: str | None) -> None:
        async def open_it() -> None:
            level = await with_progress(self.app, tr("Generating"), seeded_levels.daily_puzzle(self._today))
            self.session.begin(Document(level), tab)

        self.app.start(open_it())

    def _open(self, tab: str | None = None) -> None:
        self._offered.open(tab)

    @property
    def _offered(self) -> Card:
        """What Enter plays."""
        if self.has_every_star and not self._has_chosen:
            return self._on_the_roof or self.daily
        return self._loaded(self.cards[self.selected])

    def _move(self, way: Direction) -> None:
        """Up and down go by rooms. Left and right go as they look, though some floors run leftwards."""
        self._close_ending()
        down, across = way.delta
        *_, first, last = route.ROOMS[self.selected // PUZZLES_A_ROOM]
        wanted = self.selected - down * PUZZLES_A_ROOM + (across if last > first else -across)
        if 0 <= wanted < len(self.cards):
            self._select(wanted)

    def _select(self, number: int) -> None:
        self.selected, self._has_chosen = number, True

    @property
    def _unready(self) -> list[Card]:
        return [card for card in (*self.cards, self.daily) if not card.loaded_for or card.is_busy]

    @property
    def animating(self) -> bool:
        return self.app.lively or self.rat < route.STOPS[self.reached] or bool(self._unready)

    def update(self, seconds: float) -> None:
        def work() -> bool:
            if unready and not unready[0].loaded_for:
                self._loaded(unready[0])
            elif unready and not unready[0].work():
                del unready[0]
            return bool(unready)

        unready, goal = self._unready, route.STOPS[self.reached]
        self.app.frame_budget.spend_little(work)
        self._time += seconds * self.app.lively
        self.rat = min(goal, self.rat + seconds * max(RUNNING_SPEED, (goal - self._laid) / LONGEST_RUN))
        if self.rat == goal:
            self._laid = goal

    def arrange(self) -> None:
        body = self.body()
        self._footer = cut_footer(body)
        self._side = cut_left(body, 280 if body.w > 900 else 204, 14)
        self._house = House(body)

    def draw(self, canvas: Canvas) -> None:
        house, side = self._house, self._side.copy()
        lit_rooms = 1 + sum(self._laid >= stop for stop in route.STOPS[PUZZLES_A_ROOM:-1:PUZZLES_A_ROOM])
        house.draw(canvas, self._laid, self.rat, lit_rooms, self._time)
        panels.draw_ways(canvas, cut_bottom(side, panels.ways_height(side, self._ways), 10), self._ways)
        panels.draw_daily(
            canvas, cut_bottom(side, 58, 10), self._play_daily, self.daily, self._today, self._streak
        )
        self._draw_offered(canvas, side)
        panels.draw_stops(canvas, house, self.cards, self.selected)
        house.draw_rat(canvas, self.rat, self._time, running=self.rat > self._laid)
        panels.draw_signs(canvas, house, self.cards, self.selected, self._select)
        if self.shows_ending:
            if self.app.lively and (self.has_every_star or self._time < FIREWORKS_LAST):
                house.draw_fireworks(canvas, self._time, 6 if self.has_every_star else 2)
            missing = MOST_STARS * len(self.cards) - self.stars
            draw_ending(canvas, house.place, missing, bool(self._on_the_roof), self._close_ending)
        tabs = self._top_bar.tabs
        offers = [(tabs["solve"], tr("Watch the solver")), (tabs["race"], tr("Race it"))]
        self.draw_hints(canvas, self._footer, [self._choose, self._start, *offers])
        room = self._top_bar.draw(canvas)
        canvas.picture("logo", cut_left(room, 48, 6).center, 38)
        canvas.text("Ratmaze", room.midleft, Style(24, bold=True))

    def _draw_offered(self, canvas: Canvas, panel: FRect) -> None:
        card, label = self._offered, ""
        if card is self.daily:
            where = self._play_daily.text
        elif card is self._on_the_roof:
            where = tr(library.CHAPTERS["roof"])
        else:
            where = panels.place_in_house(self.selected)
            label = tr("Continue") if self.selected == self.next_puzzle and self.reached > 0 else ""
        panels.draw_puzzle(canvas, panel, card, where, self._start, label)
