"""You and your friends on one level: your ghosts, the table of your runs, and the codes that you send."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from pygame import FRect

from ratmaze.files.store import Store
from ratmaze.i18n import Problem, one_line, phrase, tr
from ratmaze.maze.grid import Maze
from ratmaze.race.race import race_key
from ratmaze.race.records import Standing, ghosts_among, ranked, rules_text
from ratmaze.race.run import clock_text, short_text
from ratmaze.race.run_code import LONGEST_NAME, encode_run
from ratmaze.ui.app import App
from ratmaze.ui.board.scene import Rat, position
from ratmaze.ui.board.sprites import COATS, FRIENDS_COATS
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import fonts, widgets
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas, Point
from ratmaze.ui.toolkit.clipboard import copy_text
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.fonts import BODY, CODE, HEADING, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_left, cut_right, cut_top

STRIP_HEIGHT = 24
TAG_HEIGHT, WIDEST_TAG = 17, 110

ROW, MOST_ROWS = 36, 7
HOW = phrase("Send your run's code in any chat. Paste a friend's to race their ghost.")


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


class FriendsTable(Dialog):
    """Any run in it can be watched."""

    width = 560

    def __init__(self, session: Session, friends: Friends, watch: Callable[[Standing], object]) -> None:
        super().__init__(session.app, tr("You and your friends"), phrase("Close"))
        self._session, self._friends, self._watch = session, friends, watch
        self.rows: list[str | tuple[int, Standing]] = []  # headings, and runs with their places
        for standings in friends.table():
            times = [standing.replay.ticks for standing in standings]
            self.rows.append(rules_text(standings[0].fog, standings[0].follow_corridors))
            self.rows += [(times.index(standing.replay.ticks) + 1, standing) for standing in standings]
        self._scroll = Scroll()
        self.button("Paste a code", "Ctrl+V", lambda: self._leave_for(self.app.start, opening.paste(session)))
        self.button("Change name…", "N", partial(ask_for_name, self.app))
        for key, rows in (("PgUp", -3), ("PgDn", 3)):
            self.command("", key, partial(self._scroll.move, rows), repeats=True)

    def _leave_for(self, action: Callable[..., object], *arguments: object) -> None:
        self.close()
        action(*arguments)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(tr(HOW), width) + 6 + ROW * min(len(self.rows), MOST_ROWS)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        cut_top(body, canvas.paragraph(tr(HOW), body, BODY, canvas.theme.dim), 6)
        self._scroll.fit(int((body.h + 1) // ROW), len(self.rows))
        canvas.scrolls(body, self._scroll)
        widgets.scroll_mark(canvas, body.move(14, 0), self._scroll)
        for number in self._scroll.rows:
            line, row = cut_top(body, ROW - 4, 4), self.rows[number]
            if isinstance(row, str):
                widgets.heading(canvas, row, (line.x, line.centery + 6), line.w)
            else:
                self._draw_run(canvas, line, number, *row)

    def _draw_run(self, canvas: Canvas, line: FRect, number: int, place: int, run: Standing) -> None:
        watch = partial(self._leave_for, self._watch, run)
        widgets.chip(canvas, cut_right(line, 74, 6), tr("Watch"), False, ("watch", number), watch)
        spare = cut_right(line, 74, 14)
        if not run.friend:
            copy = partial(self._leave_for, copy_run, self._session, run)
            widgets.chip(canvas, spare, tr("Copy"), False, ("copy", number), copy)
        canvas.text(clock_text(run.replay.ticks), cut_right(line, 76, 8).midright, CODE, align=RIGHT)
        canvas.text(str(place), cut_left(line, 24).midleft, CODE, canvas.theme.dim)
        draw_dot(canvas, cut_left(line, 14, 10).center, self._friends.coat(run))
        own_name = self.app.settings.player_name
        you = tr("You ({name})", name=own_name) if own_name else tr("You")
        canvas.text(run.friend or you, line.midleft, BODY if run.friend else STRONG, room=line.w)


def ask_for_name(app: App, then: Callable[[], object] = lambda: None) -> None:
    def take(typed: str) -> None:
        if not 1 <= len(name := one_line(typed)) <= LONGEST_NAME:
            raise Problem(tr("a name has from 1 to {most} characters", most=LONGEST_NAME))
        app.store.set("player_name", name)
        with app.reporting_problems():
            then()

    note = tr("Friends see it on your ghost.")
    app.open(Form(app, tr("Who is running?"), {tr("Your name"): app.settings.player_name}, take, note))


def copy_run(session: Session, run: Standing) -> None:
    app, document = session.app, session.document

    def copy() -> None:
        name, level = app.settings.player_name, document.level.with_header(title=document.name)
        carried = document.edited or not document.shipped
        copy_text(encode_run(name, level, run.fog, run.follow_corridors, run.replay, carried))
        text = tr(
            "Copied: {name}, {time}. Send it to a friend.", name=name, time=short_text(run.replay.ticks)
        )
        app.say(text, Command("Change name…", action=lambda: ask_for_name(app, copy)))

    if app.settings.player_name:
        copy()
    else:
        ask_for_name(app, copy)
