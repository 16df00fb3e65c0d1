"""How one cell looks close up, as layers of SVG in a square of 100.

Each row of the table of tiles has a picture: assets/art/tiles/NAME.svg, or NAME-LETTER.svg.
A part of the file that has a class is drawn only at times: `frame-0` to `frame-7` in turn, `shut` or `open`,
and `right`, `down-right` and so on where the same tile lies on that side.
"""

from functools import cache, lru_cache

import pygame
from pygame import BLEND_RGB_MULT, SRCALPHA, Surface

from ratmaze.maze.directions import ALL_DIRECTIONS, DIRECTIONS
from ratmaze.maze.tiles import Tile
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import TrailStyle
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.theme import mix

CORNERS = ((40, 33, 99, 99), (-39, 33, 99, 99), (-39, -46, 99, 99), (40, -46, 99, 99))
DIAGONALS = ((1, 1), (1, -1), (-1, -1), (-1, 1))  # the corner clockwise of each direction
CASING = "#fffaf0"
HATCHING = (
    '<path d="M-10 60 L60 -10 M-10 110 L110 -10 M40 110 L110 40" stroke="{}" stroke-width="9" opacity=".6"/>'
)

FRAMES = 8
SIDES = tuple(way.name.lower().replace("_", "-") for way in ALL_DIRECTIONS)
AT_REST = ("watching", "look-level-ahead")  # for the cat


def wall(joins: int, palette: Palette) -> str:
    """A round post with an arm to each wall beside it. Bit d is direction d; bit 4+d, the corner after it."""
    left, top = palette.inset, palette.inset // 2
    width, height = 100 - 2 * left, 80 - top
    arms = ((45, top, 99, height), (left, 38, width, 99), (-44, top, 99, height), (left, -51, width, 99))
    post = f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{palette.rounding}"/>'
    straight = joins & 0b0101 == 0b0101 or joins & 0b1010 == 0b1010  # its arms hide the post
    body = "" if straight else post
    for way in DIRECTIONS:
        if joins >> way & 1:
            body += '<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*arms[way])
        if joins >> 4 + way & 1 and joins >> way & 1:
            body += '<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*CORNERS[way])
        elif joins >> 4 + way & 1:
            body += _neck((0, 0), DIAGONALS[way])
    return body


def necks(corners: int) -> str:
    """On a floor cell, the edges of the necks between walls that touch only at its corners."""
    passed = [way for way in DIRECTIONS if corners >> 4 + way & 1]
    return "".join(_neck(way.delta, DIRECTIONS[(way + 1) % 4].delta) for way in passed)


def _neck(one: tuple[int, int], other: tuple[int, int]) -> str:
    """Without it, two diagonal walls would seem to leave a way between them."""
    (y, x), (to_y, to_x) = ((43 + 100 * down, 50 + 100 * across) for down, across in (one, other))
    return f'<path d="M{x} {y} L{to_x} {to_y}" stroke-width="30"/>'


@lru_cache(128)
def stencil(shape: str, size: int) -> Surface:
    """The shape in white. It is part of a taller picture, since a wall's side comes from above the cell."""
    margin = size // 4
    place = f"translate(0 {margin}) scale({size / 100})"
    group = f'<g fill="#ffffff" stroke="#ffffff" stroke-width="0" transform="{place}">{shape}</g>'
    tall = size, size + 2 * margin
    return art.shapes(group, tall, tall).subsurface(0, margin, size, size)


@lru_cache(128)
def raised(shape: str, size: int, palette: Palette) -> Surface:
    """The shape four times over: its shadow, its side, its lit edge and its top."""
    coats = (
        (mix(palette.floor_check, palette.wall_side, 0.25 if palette.world else 0.15), 20),
        (palette.wall_side, 17 - palette.inset // 2),
        (palette.wall_light, -3),
        (palette.wall, 0),
    )
    white, picture = stencil(shape, size), Surface((size, size), SRCALPHA, 32)
    for colour, drop in coats:
        coat = white.get_abs_parent().copy()
        coat.fill(colour, special_flags=BLEND_RGB_MULT)
        picture.blit(coat, (0, round(drop * size / 100) - white.get_offset()[1]))
    return picture


def _spots(links: int, style: TrailStyle, distances: tuple[int, ...]) -> list[tuple[int, int]]:
    """Points at these distances from the middle, along each link."""
    middle = 50 + style.lane
    ways = [way.delta for way in DIRECTIONS if links >> way & 1]
    return [(middle + across * far, middle + down * far) for down, across in ways for far in distances]


def trail(links: int, style: TrailStyle, palette: Palette, cased: bool = False) -> str:
    """A pale casing keeps it clear of whatever tile it crosses."""
    spots = _spots(links, style, (0, 12, 38, 62, 88, 112) if style.dashed else (0, 100))
    coats = [(CASING, style.width + 8)] * cased + strokes(style, palette)
    lines = [dashes(spots, colour, width) for colour, width in coats]
    if palette.world and style.tints:  # the twist of the yarn
        sheen = mix(style.colour(palette), "#ffffff", 0.5)
        lines.append(dashes(_spots(links, style, (12, 21, 45, 55)), sheen, 4))
    return "".join(lines)


def dashes(spots: list[tuple[int, int]], colour: str, width: int) -> str:
    """A line between each pair of spots."""
    path = " ".join(
        "M{} {} L{} {}".format(*one, *other) for one, other in zip(spots[::2], spots[1::2], strict=True)
    )
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def strokes(style: TrailStyle, palette: Palette) -> list[tuple[str, int]]:
    """The (colour, width) of each stroke. A thick trail has a darker edge."""
    colour = style.colour(palette)
    if style.width <= 15:
        return [(colour, style.width)]
    return [(mix(colour, "#000000", 0.25), style.width), (colour, style.width - 6)]


def dots(links: int, style: TrailStyle, palette: Palette) -> str:
    return circles(sorted(set(_spots(links, style, (0, 25, 50, 75)))), dot_colour(style, palette))


def dot_colour(style: TrailStyle, palette: Palette) -> str:
    return palette.abandoned if style.tints else mix(style.colour(palette), palette.floor, 0.35)


def circles(spots: list[tuple[int, int]], colour: str) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="5.5" fill="{colour}"/>' for x, y in spots)


def waiting(palette: Palette) -> str:
    paint = f'fill="{palette.waiting_fill}" stroke="{palette.waiting}" stroke-width="8"'
    return f'<circle cx="50" cy="50" r="22" {paint}/>'


def picture_path(tile: Tile) -> str:
    return "art/tiles/" + "-".join(filter(None, (tile.name, tile.gives or tile.needs)))


def has_frames(path: str) -> bool:
    return any(name.startswith("frame-") for name in art.classes(path))


def joins_up(tile: Tile) -> bool:
    return SIDES[0] in art.classes(picture_path(tile))


def tile_picture(tile: Tile, size: int) -> Surface:
    """The tile by itself, on a clear square of so many pixels."""
    return placed_picture(tile, size)


@lru_cache(256)
def placed_picture(tile: Tile, size: int, frame: int = 0, alike: int = 0, opened: bool = False) -> Surface:
    """`alike` has a bit for each Direction in which the same tile lies."""
    sides = (side for bit, side in enumerate(SIDES) if alike >> bit & 1)
    picture = art.parts(
        picture_path(tile), size, f"frame-{frame}", "open" if opened else "shut", *sides, *AT_REST
    )
    return pygame.transform.rotate(picture, -90 * tile.flow) if tile.flow else picture


@cache
def tile_colour(tile: Tile) -> pygame.Color:
    """What stands for it where a cell is too small for a picture."""
    return pygame.Color(pygame.transform.average_color(tile_picture(tile, 16), consider_alpha=True)[:3])
