"""The ending: the rat on the Big Cheese, in front of the house."""

from collections.abc import Callable
from functools import lru_cache

from pygame import FRect, Surface

from ratmaze.i18n import tr
from ratmaze.ui.screens.home.panels import NIGHT
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, to_pixels
from ratmaze.ui.toolkit.fonts import BODY, SMALL, TITLE
from ratmaze.ui.toolkit.layout import cut_bottom, cut_top

PICTURE, WIDTH, HEIGHT = "art/house/ending", 600, 300
MARGIN = 12


def draw_ending(
    canvas: Canvas, place: FRect, missing_stars: int, roof_is_left: bool, close: Callable[[], object]
) -> None:
    if missing_stars:
        title = tr("The Big Cheese is yours")
        text = tr(
            "From the caverns to the attic, on one thread. Stars still to find: {count}.", count=missing_stars
        )
    elif roof_is_left:
        title = tr("Every star in the house")
        text = tr("Even the cat is impressed. Now it waits on the roof: Enter takes you there.")
    else:
        title = tr("Every star in the house")
        text = tr("Even the cat is impressed. Enter plays today's puzzle, and there is a new one every day.")
    width = min(0.72 * place.w, 1.1 * place.h)
    height = width * HEIGHT / WIDTH
    card = FRect(0, 0, width, height + canvas.height_of(text, width) + 80).inflate(2 * MARGIN, 2 * MARGIN)
    card.center = place.center
    canvas.hotspots.append(Hotspot("ending", place.copy(), close, focusable=False))
    canvas.box(card, NIGHT.ground)
    canvas.box(card, NIGHT.gold, outline=2)
    body = card.inflate(-2 * MARGIN, -2 * MARGIN)
    frame = to_pixels(cut_top(body, height, 10), canvas.scale)
    canvas.surface.blit(_picture(frame.size, "some-stars" if missing_stars else "every-star"), frame)
    canvas.text(title, cut_top(body, 32, 6).center, TITLE, NIGHT.gold, CENTRE)
    way_back = tr("A click or an arrow shows the house.")
    canvas.text(way_back, cut_bottom(body, 22).center, SMALL, NIGHT.dim, CENTRE)
    canvas.paragraph(text, body, BODY, NIGHT.text, CENTRE)


@lru_cache(1)
def _picture(size: tuple[int, int], shown: str) -> Surface:
    return art.shapes(art.elements(PICTURE) + art.elements(PICTURE, shown), size, (WIDTH, HEIGHT)).convert(32)
