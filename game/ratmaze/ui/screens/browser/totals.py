"""The line under the cards: medals in all, attempts, and the daily streak. What is nothing is left out."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count

from pygame import FRect

from ratmaze.files.store import Store
from ratmaze.i18n import tr
from ratmaze.ui.screens.browser.card import Card, attempts_text
from ratmaze.ui.screens.common.awards import draw_medal
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import SMALL
from ratmaze.ui.toolkit.layout import cut_left

TOTALS_HEIGHT = 20


def daily_streak(store: Store, today: date) -> int:
    """Days in a row with a daily race finished. Today cannot break it until it is over."""

    def raced(days_ago: int) -> bool:
        return store.raced_daily(today - timedelta(days_ago))

    return raced(0) + next(days_ago for days_ago in count(1) if not raced(days_ago)) - 1


class Totals:
    def __init__(self, store: Store) -> None:
        self.attempts, self.streak = store.attempts(), daily_streak(store, date.today())

    def draw(self, canvas: Canvas, line: FRect, cards: Iterable[Card]) -> None:
        won = {
            card.race_key: card.race_record.medal for card in cards if card.race_record
        }  # copies count once
        for medal, number in sorted(Counter(won.values()).items(), reverse=True):
            draw_medal(canvas, medal, cut_left(line, 20, 2).center, 19)
            cut_left(line, canvas.text(str(number), line.midleft, SMALL, canvas.theme.dim), 8)
        facts = [attempts_text(self.attempts)] if self.attempts else []
        if self.streak:
            facts.append(tr("{count}-day streak", count=self.streak))
        if facts:
            canvas.text(" · ".join(facts), line.midright, SMALL, canvas.theme.dim, RIGHT, line.w)
