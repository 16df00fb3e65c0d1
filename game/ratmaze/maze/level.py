"""A level: a maze, and the `key: value` lines that its file carries above the matrix."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ratmaze.i18n import language, one_line
from ratmaze.maze.grid import Maze
from ratmaze.maze.worlds import WORLDS

FORMAT = "ratmaze 2"  # stated by the file of a level with more than walls and floor


@dataclass(frozen=True)
class Level:
    maze: Maze
    header: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_puzzle(self) -> bool:
        return "budget" in self.header

    @property
    def world(self) -> str:
        """One of WORLDS, or nothing for the plain board."""
        name = self.header.get("world", "").lower()
        return name if name in WORLDS else ""

    @property
    def fog(self) -> bool:
        """Whether its maker wants it raced in fog."""
        return self.header.get("fog", "").lower() in ("yes", "true", "on", "1", "是")

    def text(self, key: str) -> str:
        """A header's value in the reader's language: `title-zh` if there is one, else `title`."""
        return self.header.get(f"{key}-{language()}") or self.header.get(key, "")

    def with_maze(self, maze: Maze) -> "Level":
        return replace(self, maze=maze)

    def with_header(self, **values: str) -> "Level":
        """Set headers, dropping their outdated translations. An empty value removes one."""
        kept = {key: text for key, text in self.header.items() if key.partition("-")[0] not in values}
        given = {key: one_line(text) for key, text in values.items() if one_line(text)}
        header = sorted((kept | given).items(), key=lambda item: not item[0].startswith("title"))
        return replace(self, header=dict(header))
