"""Medals, stars, and a brief burst of crumbs for confetti."""

import math

from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Canvas, Point
from ratmaze.ui.toolkit.theme import Theme

DRAWN_IN = "#ffc23c"  # the metal of the medal's picture

CONFETTI_LASTS = 0.9  # seconds
CRUMBS = 34
GOLDEN_ANGLE = 2.39996  # scatters evenly with no need for chance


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


def draw_confetti(canvas: Canvas, centre: Point, age: float, reach: float = 120) -> None:
    if not 0 < age < CONFETTI_LASTS:
        return
    done = age / CONFETTI_LASTS
    palette = plain_palette(canvas.theme)
    colours = (canvas.theme.accent, canvas.theme.gold, palette.trail, palette.rival)
    for number in range(CRUMBS):
        far = reach * math.sqrt((number + 4) / CRUMBS) * (1 - (1 - done) ** 3)
        x = centre[0] + far * math.cos(number * GOLDEN_ANGLE)
        y = centre[1] + far * math.sin(number * GOLDEN_ANGLE) + 40 * done**2
        radius = math.ceil((3 + number % 3) * (1 - done**2) * canvas.scale)
        canvas.image(art.ring(radius, colours[number % len(colours)]), (x, y))
