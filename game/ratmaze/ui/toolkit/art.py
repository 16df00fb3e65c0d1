"""Pictures, drawn from SVG at the very size at which they are shown."""

import io
from functools import cache, lru_cache
from importlib.resources import files
from xml.etree import ElementTree

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

Recolouring = tuple[tuple[str, str], ...]
SMALL_BOX = 12_000  # pixels, up to which a box is kept as one picture


@cache
def _source(path: str) -> str:
    return (files("ratmaze.assets") / f"{path}.svg").read_text("utf-8")


def _rasterise(svg: str, size: tuple[int, int]) -> Surface:
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    # In the window's byte order, pygame blends it several times as fast.
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA, 32))


def svg_pixels(svg: str, size: tuple[int, int]) -> NDArray[np.uint8]:
    """Height x width x RGBA. This needs no window."""
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    return np.frombuffer(pygame.image.tobytes(drawn, "RGBA"), np.uint8).reshape(drawn.height, drawn.width, 4)


@lru_cache(256)
def picture(path: str, size: int, recolouring: Recolouring = ()) -> Surface:
    svg = _source(path)
    for old, new in recolouring:
        svg = svg.replace(old, new)
    return _rasterise(svg, (max(1, size), max(1, size)))


@cache
def _elements(path: str) -> list[tuple[frozenset[str], str]]:
    """Each element at the top of a file, with its classes."""
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    return [
        (frozenset(element.get("class", "").split()), ElementTree.tostring(element, "unicode"))
        for element in ElementTree.fromstring(_source(path))
    ]


@cache
def classes(path: str) -> frozenset[str]:
    return frozenset(name for names, _ in _elements(path) for name in names)


def elements(path: str, *shown: str) -> str:
    """Those of a file that have one of these classes or, if none is given, that have no class."""
    return "".join(
        svg for names, svg in _elements(path) if (names.intersection(shown) if shown else not names)
    )


@lru_cache(256)
def parts(path: str, size: int, *shown: str) -> Surface:
    """A picture of 100 units square, less the elements that have classes but none of these."""
    chosen = [(names, svg) for names, svg in _elements(path) if not names or names.intersection(shown)]
    moving = ""  # drawn apart where it lies on top, so that the rest is not drawn again for each frame
    while chosen and any(name.startswith("frame-") for name in chosen[-1][0]):
        moving = chosen.pop()[1] + moving
    picture = layer("".join(svg for _, svg in chosen), size)
    if moving:
        picture = picture.copy()
        picture.blit(layer(moving, size))
    return picture


@lru_cache(1024)
def layer(svg: str, size: int) -> Surface:
    """SVG elements in a square of 100 units."""
    return shapes(svg, (max(1, size), max(1, size)), (100, 100))


def put(surface: Surface, picture: Surface, centre: tuple[float, float] | pygame.Vector2) -> None:
    surface.blit(picture, picture.get_rect(center=centre))


def icon(name: str, size: int, colour: str) -> Surface:
    return picture(f"icons/{name}", size, (("#fff", colour),))


def shapes(body: str, size: tuple[int, int], units: tuple[float, float]) -> Surface:
    """SVG elements, drawn on a clear surface that is `units` wide and high to them."""
    view = f'viewBox="0 0 {units[0]} {units[1]}" width="{size[0]}" height="{size[1]}"'
    return _rasterise(f"<svg {view}>{body}</svg>", size)


@lru_cache(256)
def ring(radius: int, colour: str, thickness: int = 0) -> Surface:
    """A circle's outline; with no thickness, a disc."""
    paint = f'fill="none" stroke="{colour}" stroke-width="{thickness}"' if thickness else f'fill="{colour}"'
    side = 2 * radius
    return shapes(
        f'<circle cx="{radius}" cy="{radius}" r="{radius - thickness / 2}" {paint}/>',
        (side, side),
        (side, side),
    )


@lru_cache(16)
def glow(radius: int, colour: str) -> Surface:
    """The colour in the middle, fading softly to black, to be added to a picture."""
    steps = np.linspace(-1, 1, 64) ** 2
    strength = np.clip(1 - np.add.outer(steps, steps), 0, 1) ** 2
    small = Surface((64, 64), 0, 32)
    pygame.surfarray.blit_array(small, np.multiply.outer(strength, pygame.Color(colour)[:3]).astype(int))
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


def rounded(surface: Surface, rect: pygame.Rect, colour: str, radius: int, thickness: int = 0) -> None:
    """A smooth rounded box or its outline."""
    if rect.w < 2 or rect.h < 2:
        return
    if rect.w * rect.h <= SMALL_BOX:
        surface.blit(_small_box(rect.size, colour, radius, thickness), rect)
    else:
        _draw_box(surface, rect, colour, radius, thickness)


@lru_cache(256)
def _small_box(size: tuple[int, int], colour: str, radius: int, thickness: int) -> Surface:
    box = Surface(size, pygame.SRCALPHA, 32)
    _draw_box(box, box.get_rect(), colour, radius, thickness)
    return box


def _draw_box(surface: Surface, rect: pygame.Rect, colour: str, radius: int, thickness: int) -> None:
    """The quarters of a circle, and rectangles between them."""
    radius = max(1, min(radius, rect.w // 2, rect.h // 2))
    blit_corners(surface, rect, ring(radius, colour, thickness))
    tall, wide = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
    band = thickness or radius
    sides = [(wide.x, wide.y, band, wide.h), (wide.right - band, wide.y, band, wide.h)]
    pieces = [(tall.x, tall.y, tall.w, band), (tall.x, tall.bottom - band, tall.w, band)]
    pieces += sides if thickness else [(wide.x, wide.y, wide.w, wide.h)]
    for piece in pieces:
        surface.fill(colour, surface.get_clip().clip(piece))


@lru_cache(32)
def outside_corners(radius: int, colour: str) -> Surface:
    square_less_circle = "M-1 -1 H3 V3 H-1 Z M0 1 A1 1 0 1 0 2 1 A1 1 0 1 0 0 1 Z"
    path = f'<path d="{square_less_circle}" fill="{colour}" fill-rule="evenodd" transform="scale(50)"/>'
    return shapes(path, (2 * radius, 2 * radius), (100, 100))


def blit_corners(surface: Surface, rect: pygame.Rect, whole: Surface) -> None:
    """Put each quarter of a square picture in that corner of the rectangle."""
    half = whole.width // 2
    for x, source_x in ((rect.x, 0), (rect.right - half, half)):
        for y, source_y in ((rect.y, 0), (rect.bottom - half, half)):
            surface.blit(whole, (x, y), (source_x, source_y, half, half))
