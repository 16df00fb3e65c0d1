"""The colours, which assets/themes.toml gives for each theme."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import pygame


@dataclass(frozen=True, eq=False)
class Theme:
    ground: str
    panel: str
    raised: str
    hovered: str
    edge: str
    text: str
    dim: str
    faint: str
    accent: str
    on_accent: str
    accent_text: str
    good: str
    bad: str
    floor: str
    floor_check: str
    wall: str
    wall_side: str
    wall_light: str
    thread: str
    abandoned: str
    abandoned_floor: str
    waiting: str
    rival: str
    shortest: str
    fog: str
    remembered: str
    gold: str
    silver: str
    bronze: str

    def metal(self, medal: int) -> str:
        return (self.faint, self.bronze, self.silver, self.gold)[medal]


@cache
def theme_named(name: str) -> Theme:
    return Theme(**tomllib.loads((files("ratmaze.assets") / "themes.toml").read_text("utf-8"))[name])


@lru_cache(512)
def mix(colour: str, other: str, share: float) -> str:
    """The colour, that share of the way to the other."""
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(other, share)[:3])
