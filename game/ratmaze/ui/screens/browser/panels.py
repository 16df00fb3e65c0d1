"""What surrounds the browser's cards: the solver's demonstration, the list of chapters and the totals."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from ratmaze.files.store import Store
from ratmaze.generators import SEEDS, generate
from ratmaze.i18n import tr
from ratmaze.jobs import finish
from ratmaze.race.rush import rush_medal
from ratmaze.search.playback import THE_END, Playback
from ratmaze.search.trace import Trace
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.renderer import Renderer
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.screens.common.awards import draw_medal
from ratmaze.ui.screens.common.card import Card, attempts_text
from ratmaze.ui.screens.common.search_view import SearchView
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, Hotspot, to_pixels
from ratmaze.ui.toolkit.fonts import BODY, SMALL, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_left, cut_top

SIZE = 7, 13

LOWEST, TALLEST, MARGIN = 28, 44, 12

TOTALS_HEIGHT = 20


class Demonstration:
    def __init__(self, calm: bool) -> None:
        mazes = [finish(generate(*SIZE, "kruskal", random.randrange(SEEDS))) for _ in range(5)]
        self._trace = max((finish(Trace(maze).complete()) for maze in mazes), key=lambda trace: trace.steps)
        self.search = SearchView(Playback(self._trace))
        self._renderer = Renderer()
        if calm:
            self.search.playback.seek(THE_END)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        maze = self._trace.maze
        view = View.fitting(maze, to_pixels(rect, canvas.scale), 30 * canvas.scale)
        scene = Scene(maze, [self.search.trail()], [self.search.rat()], world="garden")
        self._renderer.draw(canvas, view, scene, smallest=0)  # this rat needs no halo


class ChapterRow(NamedTuple):
    name: str
    label: str
    tally: str


def height_for(chapters: int) -> float:
    """The least that shows so many without scrolling."""
    return chapters * LOWEST + MARGIN


class ChapterList:
    def __init__(self, choose: Callable[[str], object]) -> None:
        self._choose = choose
        self.scroll = Scroll()
        self._area, self._selected = FRect(), 0

    def place(self, area: FRect, chapters: int, selected: int) -> None:
        """A list that has been scrolled stays so until its size or the selection changes."""
        self.scroll.fit(max(1, int((area.h - MARGIN) / LOWEST)), chapters)
        if (area, selected) != (self._area, self._selected):
            self.scroll.reveal(selected)
        self._area, self._selected = area, selected

    def draw(self, canvas: Canvas, chapters: Sequence[ChapterRow]) -> None:
        canvas.box(self._area, canvas.theme.panel)
        canvas.scrolls(self._area, self.scroll)
        widgets.scroll_mark(canvas, self._area, self.scroll)
        inside = self._area.inflate(-MARGIN, -MARGIN)
        height = min(TALLEST, inside.h / len(self.scroll.rows))
        for number in self.scroll.rows:
            name, label, tally = chapters[number]
            row, lit = cut_top(inside, height), number == self._selected
            canvas.hotspots.append(Hotspot(name, row, partial(self._choose, name)))
            ink = widgets.face(canvas, row, lit, canvas.hovers(row), flat=True)
            row = row.inflate(-20, 0)
            row.w -= 4 + canvas.text(tally, row.midright, SMALL, ink if lit else canvas.theme.dim, RIGHT)
            canvas.text(label, row.midleft, STRONG if lit else BODY, ink, room=row.w)


class Totals:
    def __init__(self, store: Store) -> None:
        self.attempts, self.streak = store.attempts(), store.streak(date.today())
        self._daily_medals = cache(store.daily_medals)
        self._rush_medals = [medal for rush in store.daily_rushes() if (medal := rush_medal(rush.mazes))]

    def medals(self, cards: Iterable[Card], rules: tuple[bool, bool]) -> Counter[int]:
        """Those of the cards, and of every day's mazes and Rush. Copies of a maze count once."""
        won = {card.race_key: int(card.race_record.medal) for card in cards if card.race_record}
        return Counter([*(self._daily_medals(rules) | won).values(), *self._rush_medals])

    def draw(self, canvas: Canvas, line: FRect, cards: Iterable[Card], rules: tuple[bool, bool]) -> None:
        for medal, number in sorted(self.medals(cards, rules).items(), reverse=True):
            draw_medal(canvas, medal, cut_left(line, 20, 2).center, 19)
            cut_left(line, canvas.text(str(number), line.midleft, SMALL, canvas.theme.dim), 8)
        facts = [attempts_text(self.attempts)] if self.attempts else []
        if self.streak:
            facts.append(tr("{count}-day streak", count=self.streak))
        if facts:
            canvas.text(" · ".join(facts), line.midright, SMALL, canvas.theme.dim, RIGHT, line.w)
