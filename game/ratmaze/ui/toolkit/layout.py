"""Dividing a rectangle among the things that go in it."""

from pygame import FRect


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    """Take a strip off the rectangle, which keeps what is left. Likewise for the other three sides."""
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.bottom - height, rect.w, height)
    rect.h -= height + gap
    return strip


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.update(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.right - width, rect.y, width, rect.h)
    rect.w -= width + gap
    return strip


def columns(rect: FRect, count: int, gap: float = 6) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + number * (width + gap), rect.y, width, rect.h) for number in range(count)]


def grid(rect: FRect, count: int, across: int, height: float, gap: float = 6) -> list[FRect]:
    """Places for so many things in reading order, in rows that are cut off the top of the rectangle."""
    rows = [cut_top(rect, height, gap) for _ in range(0, count, across)]
    return [place for row in rows for place in columns(row, across, gap)][:count]


def cut_footer(rect: FRect) -> FRect:
    """The strip for a screen's key hints."""
    return cut_bottom(rect, 30, 8).move(0, 6)


class Scroll:
    """Which rows of a list are in view."""

    def __init__(self) -> None:
        self.first, self.shown, self.total = 0, 1, 0

    def fit(self, shown: int, total: int) -> None:
        self.shown, self.total = shown, total
        self.move(0)

    def move(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self.total - self.shown))

    def reveal(self, row: int) -> None:
        self.first = min(max(self.first, row - self.shown + 1), row)

    @property
    def rows(self) -> range:
        return range(self.first, min(self.first + self.shown, self.total))
