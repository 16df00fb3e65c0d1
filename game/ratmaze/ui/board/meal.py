"""The rat eats the cheese: it draws back, takes three bites and swallows the rest. Times are in seconds."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from ratmaze.ui.toolkit import art

BITES = (0.2, 0.34, 0.48)  # spaced as the crunches of the sound "nibble" are
CHEW, SWALLOWED, LASTS = 0.14, 0.8, 1.0
HOLES = ((0.3, 25), (0.27, -40), (0.12, 0))  # each bite's cells from the middle, and degrees off the snout
BITE_RADIUS, HELD_AT, DRAWS_BACK = 0.2, 0.22, 0.42  # cells
CRUMBS, CRUMB_COLOURS = 4, ("#f7ae1e", "#c97a08")  # for each bite
CRUMBS_FLY = 0.3


def _leaning(age: float) -> float:
    """Rises to 1 as the meal begins, and is 0 again when it is over."""
    return math.sin(math.pi / 2 * max(0, min(1, age / BITES[0], (LASTS - age) / (LASTS - SWALLOWED))))


def lunge(age: float) -> float:
    """Cells by which the rat is ahead of its place. It darts forward at each bite."""
    dart = max(0, *(1 - abs(age - bite) / (CHEW / 2) for bite in BITES))
    return 0.1 * dart - DRAWS_BACK * _leaning(age)


def draw_meal(surface: Surface, centre: Vector2, ahead: Vector2, size: float, age: float) -> None:
    """What is left of the cheese, and its crumbs. `ahead` is the way that the rat faces."""
    bites = [bite for bite in BITES if bite <= age]
    if age < SWALLOWED:
        cheese = _bitten(round(size), len(bites), round(Vector2(1, 0).angle_to(-ahead)))
        left = min(1, (SWALLOWED - age) / CHEW)
        shown = pygame.transform.smoothscale_by(cheese, left) if left < 1 else cheese
        art.put(surface, shown, centre + ahead * size * HELD_AT * _leaning(age))
    for number in range(CRUMBS * len(bites)):
        flown = min(1, (age - bites[number // CRUMBS]) / CRUMBS_FLY)
        aside = ahead.rotate((-1) ** number * (35 + number * 23 % 60))
        place = centre + aside * size * (0.36 + 0.05 * (number % 5)) * math.sqrt(flown)
        place.y -= 0.3 * size * math.sin(math.pi * flown)
        radius = math.ceil(size * (0.02 + 0.01 * (number % 3)))
        art.put(surface, art.ring(radius, CRUMB_COLOURS[number // 2 % 2]), place)


@lru_cache(8)
def _bitten(size: int, bites: int, snout: int) -> Surface:
    """`snout` is the side that the rat is on, in degrees clockwise from the right."""
    cheese, hole = art.parts("art/cheese", size).copy(), art.ring(math.ceil(BITE_RADIUS * size), "#000000")
    for far, turn in HOLES[:bites]:
        middle = cheese.get_rect().center + Vector2(far * size, 0).rotate(snout + turn)
        cheese.blit(hole, hole.get_rect(center=middle), special_flags=pygame.BLEND_RGBA_SUB)
    return cheese
