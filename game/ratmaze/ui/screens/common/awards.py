"""Medals and stars."""

from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Canvas, Point
from ratmaze.ui.toolkit.theme import Theme

DRAWN_IN = "#ffc23c"  # the metal of the medal's picture


def metal(theme: Theme, medal: int) -> str:
    return (theme.faint, theme.bronze, theme.silver, theme.gold, theme.platinum)[medal]


def draw_medal(canvas: Canvas, medal: int, centre: Point, size: float) -> None:
    recolouring = ((DRAWN_IN, metal(canvas.theme, medal)),)
    canvas.image(art.picture("art/medal", round(size * canvas.scale), recolouring), centre)


def draw_stars(canvas: Canvas, centre: Point, earned: int, size: float) -> None:
    for number in range(3):
        at = centre[0] + (number - 1) * size * 1.05, centre[1]
        lit = number < earned
        canvas.icon("star" if lit else "unlit", at, canvas.theme.gold if lit else canvas.theme.faint, size)
