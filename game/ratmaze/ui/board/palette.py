"""The colours of a board, and of the trails on it."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from ratmaze.ui.toolkit.theme import Theme, colour_tables, mix

WORLD_INSET = 6  # a texture needs more room than a plain wall


@dataclass(frozen=True, eq=False)
class Palette:
    floor: str
    floor_check: str
    wall: str
    wall_side: str
    wall_light: str
    trail: str
    abandoned: str
    abandoned_floor: str
    waiting: str
    rival: str
    shortest: str
    fog: str
    remembered: str
    waiting_fill: str
    unreachable: str
    lamplit: str  # in fog, the light on what is in sight
    lamp_pool: str  # and how much more there is beside the rat
    world: str = ""
    inset: int = 12  # of a wall from its cell's side, in hundredths of a cell
    rounding: int = 34
    lamp: str = ""
    glow: str = ""


@cache
def plain_palette(theme: Theme) -> Palette:
    return Palette(**colour_tables()["board"][theme.name])


@cache
def world_palette(theme: Theme, world: str) -> Palette:
    """The light theme is for projectors and weak sight, so it keeps the plain board."""
    if not world or theme.name == "light":
        return plain_palette(theme)
    own = tomllib.loads((files("ratmaze.assets") / "worlds.toml").read_text("utf-8"))[world]
    trodden = mix(own["floor"], plain_palette(theme).abandoned, 0.25)
    return replace(plain_palette(theme), world=world, inset=WORLD_INSET, abandoned_floor=trodden, **own)
