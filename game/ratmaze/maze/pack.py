"""A pack: a name and levels in order, each with its maker's ghosts."""

from dataclasses import dataclass

from ratmaze.maze.level import Level

PACK_FORMAT = "ratmaze pack 1"
MOST_LEVELS = 200
MOST_GHOSTS = 4  # on one level: with and without fog, with and without following corridors
LONGEST_NAME = 60


@dataclass(frozen=True)
class PackedLevel:
    level: Level
    ghosts: tuple[str, ...] = ()  # run codes, not yet verified


@dataclass(frozen=True)
class Pack:
    name: str
    levels: tuple[PackedLevel, ...]
