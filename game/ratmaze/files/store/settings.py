"""What is remembered between games, and the values that each setting may take."""

from dataclasses import dataclass, field

from ratmaze.i18n import LANGUAGES
from ratmaze.race.course import DIFFICULTIES
from ratmaze.solvers import SOLVERS

CHOICES: dict[str, tuple[object, ...]] = {
    "language": ("system", *LANGUAGES),
    "theme": ("dark", "light"),
    "text_size": (100, 115, 130),
    "volume": tuple(range(0, 101, 20)),
    "music_volume": tuple(range(0, 101, 20)),
    "origin": (1, 0),
    "rival": tuple(name for name, solver in SOLVERS.items() if solver.can_race),
    "difficulty": tuple(DIFFICULTIES),
}


@dataclass
class Settings:
    language: str = "system"
    theme: str = "dark"
    text_size: int = 100
    volume: int = 60
    music_volume: int = 60  # per cent of `volume`
    muted: bool = False
    reduced_motion: bool = False
    follow_corridors: bool = False
    foresee_cat: bool = False
    wasd: bool = False
    origin: int = 1
    start_paused: bool = False
    rival: str = "stack"
    difficulty: str = "normal"
    fog: bool = False
    tiles: bool = False  # in the daily and endless mazes
    window_width: int = 0  # 0 until the window has been resized
    window_height: int = 0
    player_name: str = ""  # on run codes and packs
    recent_files: list[str] = field(default_factory=list)
    known_tiles: list[str] = field(default_factory=list)  # whose rule need not be told again
    last_level: str = ""
    last_puzzle: str = ""  # that was won in the journey, as its room and its file's name
    last_code: str = ""  # of the last endless maze

    def accepts(self, name: str, value: object) -> bool:
        known = name in vars(self) and type(value) is type(getattr(self, name))
        if known and isinstance(value, list):
            return all(isinstance(item, str) for item in value)
        return known and (name not in CHOICES or value in CHOICES[name])
