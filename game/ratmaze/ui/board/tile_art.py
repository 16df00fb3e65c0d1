"""How one cell looks close up, as layers of SVG in a square of 100."""

from functools import lru_cache

from pygame import Surface

from ratmaze.maze import DIRECTIONS
from ratmaze.ui import art
from ratmaze.ui.board.scene import Yarn
from ratmaze.ui.theme import Theme, mix

HATCHING = (
    '<path d="M-10 60 L60 -10 M-10 110 L110 -10 M40 110 L110 40" stroke="{}" stroke-width="9" opacity=".6"/>'
)


@lru_cache(1024)
def layer(svg: str, size: int) -> Surface:
    return art.shapes(svg, (size, size), (100, 100))


def wall(joins: int, floor: str, theme: Theme) -> str:
    """A round post with an arm to each wall beside it. Bit d is direction d; bit 4+d, the corner after it."""
    straight = joins & 0b0101 == 0b0101 or joins & 0b1010 == 0b1010  # its arms hide the post
    body = "" if straight else '<rect x="12" y="6" width="76" height="74" rx="34"/>'
    arms = ((45, 6, 99, 74), (12, 38, 76, 99), (-44, 6, 99, 74), (12, -51, 76, 99))
    corners = ((40, 33, 99, 99), (-39, 33, 99, 99), (-39, -46, 99, 99), (40, -46, 99, 99))
    for bit, box in enumerate(arms + corners):
        if joins >> bit & 1:
            body += '<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*box)
    stack = (
        (mix(floor, theme.wall_side, 0.15), 20),
        (theme.wall_side, 11),
        (theme.wall_light, -3),
        (theme.wall, 0),
    )
    return "".join(f'<g fill="{colour}" transform="translate(0 {drop})">{body}</g>' for colour, drop in stack)


def _spots(links: int, yarn: Yarn, distances: tuple[int, ...]) -> list[tuple[int, int]]:
    """Points at these distances from the middle, along each link."""
    middle = 50 + yarn.lane
    ways = [way.delta for way in DIRECTIONS if links >> way & 1]
    return [(middle + across * far, middle + down * far) for down, across in ways for far in distances]


def thread(links: int, yarn: Yarn, theme: Theme) -> str:
    spots = _spots(links, yarn, (0, 12, 38, 62, 88, 112) if yarn.dashed else (0, 100))
    path = " ".join(
        "M{} {} L{} {}".format(*one, *other) for one, other in zip(spots[::2], spots[1::2], strict=True)
    )
    line = '<path d="{}" stroke="{}" stroke-width="{}" stroke-linecap="round"/>'
    return "".join(line.format(path, colour, width) for colour, width in strokes(yarn, theme))


def strokes(yarn: Yarn, theme: Theme) -> list[tuple[str, int]]:
    """The (colour, width) of each stroke. A thick thread has a darker edge."""
    colour = yarn.colour(theme)
    if yarn.width <= 15:
        return [(colour, yarn.width)]
    return [(mix(colour, "#000000", 0.25), yarn.width), (colour, yarn.width - 6)]


def dots(links: int, yarn: Yarn, theme: Theme) -> str:
    colour = theme.abandoned if yarn.tints else mix(yarn.colour(theme), theme.floor, 0.35)
    spots = set(_spots(links, yarn, (0, 25, 50, 75)))
    return "".join(f'<circle cx="{x}" cy="{y}" r="5.5" fill="{colour}"/>' for x, y in sorted(spots))


def waiting(theme: Theme) -> str:
    return f'<circle cx="50" cy="50" r="22" fill="{theme.accent}" stroke="{theme.waiting}" stroke-width="8"/>'
