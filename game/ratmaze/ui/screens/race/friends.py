"""You and your friends on one level: who has run it, and their ghosts' colours and names."""

from collections.abc import Iterator, Sequence
from itertools import product

from pygame import FRect

from ratmaze.files.store import Store
from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze
from ratmaze.race.race import race_key
from ratmaze.race.records import Standing, ghosts_among, ranked
from ratmaze.race.run import short_text
from ratmaze.ui.board.scene import Rat, position
from ratmaze.ui.board.sprites import COATS, FRIENDS_COATS
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.toolkit import fonts
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point
from ratmaze.ui.toolkit.fonts import CODE, HEADING, STRONG

STRIP_HEIGHT = 24
TAG_HEIGHT, WIDEST_TAG = 17, 110


class Friends:
    def __init__(
        self, store: Store, maze: Maze, fog: bool, follow_corridors: bool, challenger: str | None
    ) -> None:
        self._store, self._maze, self._rules = store, maze, (fog, follow_corridors)
        self.standings = self._under(fog, follow_corridors)
        self.ghosts = ghosts_among(self.standings, challenger)
        self.replays = {ghost.friend: ghost.replay for ghost in self.ghosts if ghost.friend}
        self.coats: dict[str | None, str] = dict(zip(self.replays, FRIENDS_COATS, strict=False))
        self.coats[None] = "ghost"

    def coat(self, standing: Standing) -> str | None:
        """None for a run that is not among the ghosts."""
        if (standing.fog, standing.follow_corridors) != self._rules:
            return None
        return self.coats.get(standing.friend)

    def table(self) -> list[list[Standing]]:
        """The standings as they are now under each set of rules, the present set first."""
        all_rules = sorted(product((False, True), repeat=2), key=lambda rules: rules != self._rules)
        return [standings for rules in all_rules if (standings := self._under(*rules))]

    def verdict(self, ticks: int) -> str:
        """How a time stands against the next friend to beat, or against the fastest if all are beaten."""
        times = [(each.replay.ticks, each.friend) for each in self.standings if each.friend]
        if not times:
            return ""
        time, name = max((entry for entry in times if entry[0] <= ticks), default=times[0])
        if time == ticks:
            return tr("Level with {name}.", name=name)
        gap = short_text(abs(ticks - time))
        if time < ticks:
            return tr("{gap} s behind {name}.", gap=gap, name=name)
        return tr("{gap} s ahead of {name}!", gap=gap, name=name)

    def _under(self, fog: bool, follow_corridors: bool) -> list[Standing]:
        key = race_key(self._maze, fog, follow_corridors)
        runs = [
            (None, self._store.race_record(key, self._maze)),
            *self._store.friends(key, self._maze).items(),
        ]
        return ranked(Standing(name, run.replay, fog, follow_corridors) for name, run in runs if run)

    def draw_strip(self, canvas: Canvas, strip: FRect) -> None:
        """Each ghost's colour, name and time, in one centred row."""
        times = [short_text(ghost.replay.ticks) for ghost in self.ghosts]
        extras = [canvas.measure(time, CODE) + 48 for time in times]
        room = (strip.w - sum(extras)) / len(times)
        names = [_fitted(canvas, ghost.friend or tr("You"), STRONG, room) for ghost in self.ghosts]
        left = strip.centerx - (sum(extras) + sum(canvas.measure(name, STRONG) for name in names)) / 2 + 10
        for ghost, name, time, extra in zip(self.ghosts, names, times, extras, strict=True):
            draw_dot(canvas, (left + 7, strip.centery), self.coat(ghost))
            left += canvas.text(name, (left + 20, strip.centery), STRONG)
            canvas.text(time, (left + 28, strip.centery), CODE, canvas.theme.dim)
            left += extra

    def draw_tags(self, canvas: Canvas, viewport: Viewport, rats: Sequence[Rat]) -> None:
        """A name over each friend's ghost. Where ghosts run together, their names stack."""
        placed: list[FRect] = []
        for name, coat, (x, y) in self._heads(canvas, viewport, rats):
            text = _fitted(canvas, name, HEADING, WIDEST_TAG)
            tag = FRect(0, 0, canvas.measure(text, HEADING) + 12, TAG_HEIGHT).move_to(midbottom=(x, y))
            tag.clamp_ip(viewport.area)
            away = -1 if tag.top - viewport.area.top > len(self.replays) * TAG_HEIGHT else 1
            while tag.collidelist(placed) >= 0:
                tag.y += away * (TAG_HEIGHT + 1)
            placed.append(tag)
            canvas.box(tag, COATS[coat][1], 8)
            canvas.text(text, tag.center, HEADING, canvas.theme.on_accent, CENTRE)

    def _heads(
        self, canvas: Canvas, viewport: Viewport, rats: Sequence[Rat]
    ) -> Iterator[tuple[str, str, Point]]:
        view, names = viewport.camera.view, {coat: name for name, coat in self.coats.items() if name}
        for rat in rats:
            x, y = view.centre_of(*position(self._maze, rat.stride))
            if rat.coat in names and view.area.collidepoint(x, y):
                yield names[rat.coat], rat.coat, (x / canvas.scale, (y - 0.5 * view.cell) / canvas.scale - 3)


def draw_dot(canvas: Canvas, centre: Point, coat: str | None) -> None:
    if coat:
        dot = FRect(0, 0, 14, 14).move_to(center=centre)
        canvas.box(dot, COATS[coat][0], 7)
        canvas.box(dot, canvas.theme.faint, 7, outline=1)


def _fitted(canvas: Canvas, name: str, style: fonts.Style, room: float) -> str:
    return fonts.shorten(name, style, canvas.scale, round(room * canvas.scale))
