"""Drawing the house: its picture, the thread that shows how far the player has come, and what moves in it."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from ratmaze.files import library
from ratmaze.ui.screens.common.awards import CONFETTI_LASTS, GOLDEN_ANGLE, draw_confetti
from ratmaze.ui.screens.home import route
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Canvas, to_pixels

PICTURE, WIDTH, HEIGHT, GROUND = "art/house/house", 1070, 684, 424
HEADROOM = 14  # above the roof
SKY, EARTH = ("#131a3a", "#1b2450", "#2f3670", "#62548c"), ("#3a2a26", "#1d1518")
THREAD, THREAD_EDGE = "#ee4a32", "#8f2314"
WORLDS = [room.rpartition("-")[2] for room in library.ROOMS]
MOON, CHEESE, CAT = (268, 112), (738, 128), Vector2(938, 22)
LAMPS = (
    # The room whose light it is, its place, its reach and its colour.
    (0, (300, 616), 56, "#1c4a5e"),
    (0, (436, 616), 56, "#1c4a5e"),
    (1, (920, 591), 66, "#57461a"),
    (2, (700, 470), 76, "#57461a"),
    (6, (735, 200), 70, "#4a3c18"),
)
SPOUTS = (738, 850)
FIREFLIES, FLICKER = 7, ("#30280c", "#54461a", "#7a6526")


class House:
    """The picture keeps its shape, and stands on the foot of its place. Sky and earth fill the rest."""

    def __init__(self, place: FRect) -> None:
        self.place, self.zoom = place, min(place.w / WIDTH, place.h / (HEIGHT + HEADROOM))
        self._corner = Vector2(place.centerx - self.zoom * WIDTH / 2, place.bottom - self.zoom * HEIGHT)

    def at(self, point: Sequence[float] | Vector2) -> tuple[float, float]:
        """From the picture's units to the canvas's."""
        x, y = self._corner + self.zoom * Vector2(*point)
        return x, y

    def draw(self, canvas: Canvas, laid: float, rat: float, lit_rooms: int, time: float) -> None:
        """The thread is `laid` so far, and the rat may be running on from there. `time` moves the rest."""
        pixels = to_pixels(self.place, canvas.scale)
        picture = _with_thread(pixels.size, laid, lit_rooms)
        with canvas.clipped(pixels):
            canvas.surface.blit(picture, pixels)
            self._draw_water(canvas, time)
            for room, place, reach, colour in LAMPS:
                if room < lit_rooms:
                    self._glow(canvas, place, reach, colour)
            self._draw_fireflies(canvas, time)
            self._draw_cat(canvas, route.point_at(rat))
            if rat > laid:
                line = [Vector2(self.at(point)) * canvas.scale for point in route.between(laid, rat)]
                pygame.draw.lines(
                    canvas.surface, THREAD, False, line, max(2, round(5 * self.zoom * canvas.scale))
                )
        art.blit_corners(
            canvas.surface, pixels, art.outside_corners(round(12 * canvas.scale), canvas.theme.ground)
        )

    def draw_rat(self, canvas: Canvas, distance: float, time: float, running: bool) -> None:
        here = route.point_at(distance)
        hop = 3 * abs(math.sin(14 * time)) if running else 0.8 * math.sin(2.5 * time)
        faces_left = (route.point_at(distance + 4) - route.point_at(max(0, distance - 4))).x < 0
        self._glow(canvas, (here.x, here.y - 10), 50, "#5a4616")
        picture = _rat(round(76 * max(self.zoom, 0.7) * canvas.scale), faces_left)
        canvas.image(picture, self.at(here - (0, 12 + hop)))

    def draw_fireworks(self, canvas: Canvas, time: float, count: int) -> None:
        with canvas.clipped(to_pixels(self.place, canvas.scale)):
            for number in range(count):
                burst, age = divmod(time + 0.37 * number, 1.7 * CONFETTI_LASTS)
                phase = (burst * count + number) * GOLDEN_ANGLE
                place = 535 + 440 * math.sin(phase), 110 + 70 * math.sin(2.3 * phase)
                draw_confetti(canvas, self.at(place), age, 90 * self.zoom)

    def _draw_fireflies(self, canvas: Canvas, time: float) -> None:
        for number in range(FIREFLIES):
            phase = number * GOLDEN_ANGLE
            x = 170 + 40 * number + 26 * math.sin(0.31 * time + phase)
            y = 280 + 30 * math.sin(3 * phase) + 16 * math.sin(0.53 * time + 2 * phase)
            self._glow(canvas, (x, y), 13, FLICKER[round(1 + math.sin(1.4 * time + phase))])
            canvas.image(self._disc(canvas, 1.8, "#fff3b0"), self.at((x, y)))

    def _draw_water(self, canvas: Canvas, time: float) -> None:
        streaks: list[tuple[float, float, int, int]] = [
            (x - 5 + 4 * lane, 606 + (46 * time + 17 * lane) % 36, 2, 8) for x in SPOUTS for lane in range(3)
        ]
        streaks += [
            (545 + (22 * time + 57 * number) % 450, 653 + 3 * (number % 2), 14, 2) for number in range(8)
        ]
        for x, y, width, height in streaks:
            streak = FRect(self.at((x, y)), (width * self.zoom, height * self.zoom))
            canvas.surface.fill("#243040", to_pixels(streak, canvas.scale), pygame.BLEND_RGB_ADD)

    def _draw_cat(self, canvas: Canvas, rat: Vector2) -> None:
        canvas.picture("house/cat", self.at(CAT), 64 * self.zoom)
        eye = CAT - (7.7, 1.9)
        canvas.image(self._disc(canvas, 2.4, "#1b1822"), self.at(eye.move_towards(rat, 2.2)))

    def _disc(self, canvas: Canvas, radius: float, colour: str) -> Surface:
        return art.ring(max(1, round(radius * self.zoom * canvas.scale)), colour)

    def _glow(self, canvas: Canvas, place: tuple[float, float], reach: float, colour: str) -> None:
        _add_glow(
            canvas.surface, Vector2(self.at(place)) * canvas.scale, reach * self.zoom * canvas.scale, colour
        )


def _add_glow(surface: Surface, centre: Vector2, reach: float, colour: str) -> None:
    glow = art.glow(max(1, round(reach)), colour)
    surface.blit(glow, glow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(4)
def _rat(size: int, faces_left: bool) -> Surface:
    return pygame.transform.flip(art.picture("art/house/rat", size), faces_left, False)


def _drawn(svg: str, size: tuple[int, int]) -> Surface:
    house = House(FRect((0, 0), size))
    x, y = house.at((0, 0))
    return art.shapes(f'<g transform="translate({x} {y}) scale({house.zoom})">{svg}</g>', size, size)


def _gradient(colours: Sequence[str], size: tuple[int, int]) -> Surface:
    column = Surface((1, len(colours)), 0, 32)
    for row, colour in enumerate(colours):
        column.set_at((0, row), colour)
    return pygame.transform.scale(pygame.transform.smoothscale(column, (1, size[1])), size)


@lru_cache(1)
def _scenery(size: tuple[int, int]) -> Surface:
    house, picture = House(FRect((0, 0), size)), Surface(size, 0, 32)
    horizon = round(house.at((0, GROUND))[1])
    picture.blit(_gradient(SKY, (size[0], horizon)))
    picture.blit(_gradient(EARTH, (size[0], size[1] - horizon)), (0, horizon))
    _add_glow(picture, Vector2(house.at(MOON)), 130 * house.zoom, "#44444a")
    picture.blit(_drawn(art.elements(PICTURE), size))
    return picture


@lru_cache(1)
def _with_thread(size: tuple[int, int], laid: float, lit_rooms: int) -> Surface:
    def line(start: float, end: float, colour: str, width: float, more: str = "") -> str:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in route.between(start, end))
        return f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" {more}/>'

    ahead = line(laid, route.STOPS[-1], "#9aa3bd", 2.5, 'stroke-dasharray="3 7" stroke-opacity="0.7"')
    dark = art.elements(PICTURE, *WORLDS[lit_rooms:]) if WORLDS[lit_rooms:] else ""
    house, picture = House(FRect((0, 0), size)), _scenery(size).copy()
    picture.blit(_drawn(dark + ahead + line(0, laid, THREAD_EDGE, 8) + line(0, laid, THREAD, 5), size))
    _add_glow(picture, Vector2(house.at(CHEESE)), 96 * house.zoom, "#8a6414")
    art.put(picture, art.picture("art/cheese", round(84 * house.zoom)), house.at(CHEESE))
    art.put(picture, art.picture("art/spool", round(30 * house.zoom)), house.at(route.POINTS[0]))
    return picture
