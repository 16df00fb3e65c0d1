"""A level's card, and the grid in which a chapter's cards lie."""

import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect

from ratmaze.files import library
from ratmaze.files.document import LevelFile, level_name, shipped_level
from ratmaze.files.readers import is_picture
from ratmaze.files.store import Store
from ratmaze.i18n import Problem, one_line, tr
from ratmaze.jobs import Job, Task
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level
from ratmaze.outwit.puzzle import Puzzle, PuzzleRecord
from ratmaze.puzzles.stars import MOST_STARS, least_cost, stars_for
from ratmaze.race.fog import Fog
from ratmaze.race.race import race_key
from ratmaze.race.records import Completion, RaceRecord, completion_key
from ratmaze.race.run import short_text
from ratmaze.search.marks import at_start
from ratmaze.ui.board.camera import SMALLEST_TILE, View
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.renderer import Renderer
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.board.scenery import SMALLEST_ADORNED
from ratmaze.ui.screens.common.awards import draw_medal, draw_stars
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas, to_pixels
from ratmaze.ui.toolkit.fonts import CODE, SMALL, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_bottom, cut_right, grid

CAPTION = 50
SMALLEST_NAME = 11  # a name that is too long even in type of this size is cut short
FOG_CELLS = 7  # across the short side of a thumbnail in fog
THUMBNAIL_BYTES = 300_000  # a larger file is not read until it is opened
NARROWEST, WIDEST, LOWEST, TALLEST, GAP = 200, 320, 160, 290, 12

_least_costs: dict[str, int] = {}  # since cards are made anew each time the browser opens

Opener = Callable[[str | None], object]
"""Opens a card in the tab that it is given, or in the usual one."""


def attempts_text(attempts: int) -> str:
    return tr("1 attempt") if attempts == 1 else tr("{count} attempts", count=attempts)


def _is_quick_to_read(path: Path) -> bool:
    """A small picture can hold a huge maze."""
    return path.stat().st_size <= THUMBNAIL_BYTES and not is_picture(library.beginning_of(path))


def _least_cost(maze: Maze) -> Job[int]:
    if (key := completion_key(maze)) not in _least_costs:
        _least_costs[key] = yield from least_cost(maze)
    return _least_costs[key]


class Card:
    def __init__(
        self,
        open: Opener,
        source: Path | Callable[[], Level] | None = None,
        name: str = "",
        icon: str = "file",
        remark: str = "",
        medal: int | None = None,
    ) -> None:
        """A card stands for a file, for a level that is made when wanted, or only for what it opens.

        `name` is shown in place of the level's title, and `remark` under it, beside any `medal`
        that is not a race's.
        """
        self.open, self.icon, self._remark = open, icon, remark
        self._medal = medal
        self.race_key, self.attempts = "", 0
        self._source, self._name = source, name
        self.path = source if isinstance(source, Path) else None
        self.loaded_for: tuple[bool, bool] | None = None  # the rules under which its record was looked up
        self.level: Level | None = None
        self.race_record: RaceRecord | None = None
        self.puzzle_record: PuzzleRecord | None = None
        self.completion: Completion | None = None
        self.making: Task[Level] | None = None  # a level that takes a moment, while the card is in view
        self.measuring: Task[int] | None = None  # the least cost, once there is a finish to give stars to
        self._thumbnail: tuple[object, pygame.Surface] | None = None

    @property
    def name(self) -> str:
        return tr(self._name) or level_name(self.level, self.path)

    @property
    def is_puzzle(self) -> bool:
        return bool(self.level and self.level.is_puzzle)

    @property
    def stars(self) -> int:
        """Worked out from the records, so that those of any version have them."""
        if self.is_puzzle:
            return self.puzzle_record.stars if self.puzzle_record else 0
        raced = 0 if not self.race_record else MOST_STARS if self.race_record.shortest else 1
        least = self.measuring and self.measuring.result
        return max(raced, stars_for(self.completion.moves, least or 0) if self.completion else 0)

    @property
    def is_busy(self) -> bool:
        return any(task and not task.done for task in (self.making, self.measuring))

    def work(self) -> bool:
        """A moment's. True if there is more to do."""
        if self.making and not self.making.done and not self.making.advance():
            self.level, self.loaded_for = self.making.answer, None
        elif self.measuring:
            self.measuring.advance()
        return self.is_busy

    @property
    def finished(self) -> bool:
        return bool(self.completion or self.race_record or self.stars)

    def load(self, store: Store, rules: tuple[bool, bool]) -> None:
        """`rules` are whether there is fog, and whether the rat follows corridors."""
        self.loaded_for = rules
        with suppress(Problem, OSError):
            if self.level is None and callable(self._source):
                self.level = self._source()
            elif self.level is None and self.path and library.is_shipped(self.path):
                self.level = shipped_level(self.path)
            elif self.level is None and self.path and _is_quick_to_read(self.path):
                self.level = LevelFile(self.path).read().level
        if self.level and (puzzle := Puzzle.of(self.level)):
            self.puzzle_record = store.puzzle_record(puzzle)
        elif self.level:
            self.race_key = key = race_key(self.level.maze, rules[0] or self.level.fog, rules[1])
            self.race_record = store.race_record(key, self.level.maze)
            self.attempts = store.attempts(key)
            self.completion = store.completion(self.level.maze)
            if self.completion:
                self.measure()

    def measure(self) -> None:
        if self.level and not self.measuring:
            self.measuring = Task(_least_cost(self.level.maze))

    @property
    def has_no_route(self) -> bool:
        """As far as is known: only once it has been measured."""
        return self.measuring is not None and self.measuring.result == 0

    def draw(self, canvas: Canvas, rect: FRect, selected: bool, fog: bool, own: bool) -> None:
        theme = canvas.theme
        canvas.box(rect, theme.panel)
        if selected or canvas.hovers(rect):
            canvas.box(rect, theme.accent_text if selected else theme.faint, outline=2)
        body = rect.inflate(-20, -16)
        caption = cut_bottom(body, CAPTION - 8, 2)
        if self.level:
            fog = (fog or self.level.fog) and not self.is_puzzle
            canvas.image(self.picture(canvas, self.level, body, fog), body.center)
        elif self.loaded_for:
            canvas.icon(self.icon, body.center, theme.faint if self._source else theme.dim, 44)
        line = cut_bottom(caption, 18)
        if self.finished or self.is_puzzle or (self.path and library.in_journey(self.path)):
            draw_stars(canvas, cut_right(caption, 50, 3).move(0, 1).center, self.stars, 16)
        style = STRONG
        while canvas.measure(self.name, style) > caption.w and style.size > SMALLEST_NAME:
            style = style._replace(size=style.size - 0.5)
        canvas.text(self.name, (caption.x + 2, caption.y + 13), style, room=caption.w)
        if self.race_record:
            draw_medal(canvas, self.race_record.medal, cut_right(line, 20, 3).center, 21)
            if self.race_record.shortest:
                canvas.icon("bolt", cut_right(line, 14, 3).center, theme.good, 15)
            time = short_text(self.race_record.ticks)
            cut_right(line, canvas.text(time, line.midright, CODE._replace(size=12.5), align=RIGHT), 8)
        elif self._medal:
            draw_medal(canvas, self._medal, cut_right(line, 20, 3).center, 21)
        if facts := self._facts(own):
            if self.level and len(facts) > 1 and canvas.measure(" · ".join(facts), SMALL) > line.w:
                facts.remove(_size(self.level))  # the thumbnail gives an idea of that
            while len(facts) > 1 and canvas.measure(" · ".join(facts), SMALL) > line.w:
                facts.pop()
            canvas.text(" · ".join(facts), (line.x + 2, line.centery), SMALL, theme.dim, room=line.w)

    def _facts(self, own: bool) -> list[str]:
        """The last are left out where room is short."""
        facts = [self._remark] if self._remark else []
        if not (level := self.level):
            return facts
        facts.append(_size(level))
        if author := level.text("author"):
            facts.append(tr("by {author}", author=author))
        if best := self.completion:
            moves = tr("1 move") if best.moves == 1 else tr("{count} moves", count=best.moves)
            moves = tr("cost {cost}", cost=best.moves) if level.maze.weighted else moves
            facts.append(tr("{moves}, hint", moves=moves) if best.hinted else moves)
        if self.path and self.path.stem != self.name and own:  # copies share a title
            facts.append(one_line(self.path.name))
        if self.attempts:
            facts.append(attempts_text(self.attempts))
        return facts

    def picture(self, canvas: Canvas, level: Level, rect: FRect, fog: bool) -> pygame.Surface:
        size = to_pixels(rect.move_to(topleft=(0, 0)), canvas.scale).size
        if self._thumbnail is None or self._thumbnail[0] != (size, canvas.theme, fog):
            draw = _lamplit_entrance if fog else _whole_maze
            self._thumbnail = (size, canvas.theme, fog), draw(canvas, level, size)
        return self._thumbnail[1]


def _size(level: Level) -> str:
    return f"{level.maze.rows} × {level.maze.cols}"


def _whole_maze(canvas: Canvas, level: Level, size: tuple[int, int]) -> pygame.Surface:
    """Drawn larger than it is shown, then smoothed down, so that thin walls stay even."""
    maze = level.maze
    fit = min(size[0] / maze.row_length, size[1] / (maze.rows + 2), 22 * canvas.scale)
    cell = max(math.ceil(fit), SMALLEST_TILE) if fit > 2 else math.ceil(fit)
    if level.world and fit >= SMALLEST_TILE:
        cell = max(cell, SMALLEST_ADORNED)
    large = Canvas(pygame.Surface((maze.row_length * cell, (maze.rows + 2) * cell), 0, 32), canvas.theme)
    view, scene = View(large.surface.get_rect(), cell, 0, 0), Scene(maze, world=level.world)
    Renderer().draw(large, view, scene, canvas.theme.panel, smallest=10 * canvas.scale * cell / fit)
    shown = max(1, round(maze.row_length * fit)), max(1, round((maze.rows + 2) * fit))
    return pygame.transform.smoothscale(large.surface, shown)


def _lamplit_entrance(canvas: Canvas, level: Level, size: tuple[int, int]) -> pygame.Surface:
    """No more than the rat will see as the race begins."""
    maze, picture = level.maze, Canvas(pygame.Surface(size, 0, 32), canvas.theme)
    area, cell = picture.surface.get_rect(), max(SMALLEST_TILE, min(size) // FOG_CELLS)
    middle = []
    for place, length, room in zip(maze.cell(maze.start), maze.ringed.shape, size[::-1], strict=True):
        half = min(length, room / cell) / 2
        middle.append(min(max(place + 0.5, half), length - half))
    rats, sight = [still(at_start(maze))], Fog(maze).sight
    scene = Scene(maze, rats=rats, sight=sight, cheese=False, world=level.world)
    picture.surface.fill(canvas.theme.panel)
    Renderer().draw(picture, View.around(area, cell, *middle), scene, canvas.theme.panel, smallest=0)
    return picture.surface


class CardGrid:
    def __init__(self, cards: list[Card], selected: int = 0) -> None:
        self.cards, self.selected = cards, selected
        self.scroll = Scroll()
        self.area, self._across = FRect(), 1

    @property
    def card(self) -> Card | None:
        return self.cards[self.selected] if self.cards else None

    def place(self, area: FRect) -> None:
        """Cards as large as they can be with all of them in view, or else as small as they may be."""
        if area == self.area:
            return
        most_down = max(2, int(area.h / LOWEST))
        most_across = max(2, round(area.w / NARROWEST))
        wanted = max(2, round(area.w / WIDEST), math.ceil(len(self.cards) / most_down))
        self.area, self._across = area, min(wanted, most_across)
        rows = math.ceil(len(self.cards) / self._across)
        self.scroll.fit(max(2, min(rows, most_down)), rows)
        self.scroll.reveal(self.selected // self._across)

    def move(self, down: int, across: int) -> bool:
        """False if that would lead out of the chapter."""
        wanted, last = self.selected + down * self._across + across, len(self.cards) - 1
        on_last_row = self.selected // self._across >= last // self._across
        if wanted < 0 or (wanted > last and (across or on_last_row)):
            return False
        self.selected = min(wanted, last)
        self.scroll.reveal(self.selected // self._across)
        return True

    def in_view(self) -> dict[int, FRect]:
        """The place of each card that shows, by its number."""
        rows, across = self.scroll.rows, self._across
        numbers = range(rows.start * across, min(len(self.cards), rows.stop * across))
        height = min(TALLEST, (self.area.h + GAP) / self.scroll.shown - GAP)
        return dict(zip(numbers, grid(self.area.copy(), len(numbers), across, height, GAP), strict=True))
