"""A brief burst of crumbs, for reaching the cheese."""

import math

from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Canvas, Point

LASTS = 0.9  # seconds
CRUMBS = 34
GOLDEN_ANGLE = 2.39996  # scatters evenly with no need for chance


def draw_confetti(canvas: Canvas, centre: Point, age: float, reach: float = 120) -> None:
    if not 0 < age < LASTS:
        return
    done = age / LASTS
    palette = plain_palette(canvas.theme)
    colours = (canvas.theme.accent, canvas.theme.gold, palette.trail, palette.rival)
    for number in range(CRUMBS):
        far = reach * math.sqrt((number + 4) / CRUMBS) * (1 - (1 - done) ** 3)
        x = centre[0] + far * math.cos(number * GOLDEN_ANGLE)
        y = centre[1] + far * math.sin(number * GOLDEN_ANGLE) + 40 * done**2
        radius = math.ceil((3 + number % 3) * (1 - done**2) * canvas.scale)
        canvas.image(art.ring(radius, colours[number % len(colours)]), (x, y))
