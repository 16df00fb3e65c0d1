"""The few settings that the toolkit itself obeys, and the colours of each theme."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Protocol

import pygame


class Preferences(Protocol):
    theme: str
    text_size: int  # per cent
    volume: int  # per cent
    music_volume: int  # per cent of `volume`
    muted: bool
    reduced_motion: bool
    wasd: bool
    window_width: int  # 0 until the window has been resized
    window_height: int


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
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
    gold: str
    platinum: str
    silver: str
    bronze: str


def colour_tables() -> dict[str, Any]:
    return tomllib.loads((files("ratmaze.assets") / "themes.toml").read_text("utf-8"))


@cache
def theme_named(name: str) -> Theme:
    return Theme(name, **colour_tables()[name])


@lru_cache(512)
def mix(colour: str, other: str, share: float) -> str:
    """The colour, that share of the way to the other."""
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(other, share)[:3])
