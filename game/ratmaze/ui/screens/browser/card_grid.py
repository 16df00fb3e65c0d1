"""One chapter's cards: where each lies, which is selected, and which are scrolled into view."""

import math

from pygame import FRect

from ratmaze.ui.screens.browser.card import Card
from ratmaze.ui.toolkit.layout import Scroll, grid

NARROWEST, WIDEST, LOWEST, TALLEST, GAP = 200, 320, 160, 290, 12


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
