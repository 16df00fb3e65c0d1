"""The table of your best run and your friends' on the open level. Any of them can be watched."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.race.records import Standing, rules_text
from ratmaze.race.run import clock_text
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.screens.race.friends import Friends, draw_dot
from ratmaze.ui.screens.race.sharing import ask_for_name, copy_run
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import BODY, CODE, STRONG
from ratmaze.ui.toolkit.layout import Scroll, cut_left, cut_right, cut_top

ROW, MOST_ROWS = 36, 7
HOW = phrase("Send your run's code in any chat. Paste a friend's to race their ghost.")


class FriendsTable(Dialog):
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
        self.button("Paste a code", "Ctrl+V", partial(self._leave_for, opening.paste, session))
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
