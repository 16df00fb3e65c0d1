"""A level: a maze, and the `key: value` lines that its file carries above the matrix. A pack is several."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ratmaze.i18n import language, one_line, phrase, tr
from ratmaze.maze.drawing import Drawing
from ratmaze.maze.grid import Cell, Grid, Maze

# Where a level can be set, by its `world:` header. A world changes only how it looks.
WORLDS = {
    "cellar": phrase("The cellar"),
    "pantry": phrase("The pantry"),
    "garden": phrase("The garden"),
    "sewers": phrase("The sewers"),
    "palace": phrase("The palace"),
    "attic": phrase("The attic"),
    "caverns": phrase("The caverns"),
    "library": phrase("The library"),
}


def world_labels() -> dict[str, str]:
    """Translated, and led by the choice of none."""
    return {"": tr("The plain board"), **{name: tr(label) for name, label in WORLDS.items()}}


FORMAT = "ratmaze 2"  # stated by the file of a level with more than walls and floor
WALL_LINE = "wall: 1"  # the header that settles it where `zero_may_be_wall`


@dataclass(frozen=True)
class Level:
    maze: Maze
    header: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """The header says what the maze's drawing is, so edits, drafts, files and packs all keep it."""
        size, line = (self.maze.rows, self.maze.cols), self.header.get("picture", "")
        drawing = Drawing.parse(line, size) if self._says_yes("freehand") else None
        if drawing != self.maze.drawing:
            object.__setattr__(self, "maze", replace(self.maze, drawing=drawing))

    def _says_yes(self, key: str) -> bool:
        return self.header.get(key, "").lower() in ("yes", "true", "on", "1", "是")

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
        return self._says_yes("fog")

    def text(self, key: str) -> str:
        """A header's value in the reader's language: `title-zh` if there is one, else `title`."""
        return self.header.get(f"{key}-{language()}") or self.header.get(key, "")

    def with_maze(self, maze: Maze) -> "Level":
        return replace(self, maze=maze)

    def without_drawing(self) -> "Level":
        return self.with_header(freehand="", picture="") if self.maze.drawing else self

    def with_header(self, **values: str) -> "Level":
        """Set headers, dropping their outdated translations. An empty value removes one."""
        kept = {key: text for key, text in self.header.items() if key.partition("-")[0] not in values}
        given = {key: one_line(text) for key, text in values.items() if one_line(text)}
        header = sorted((kept | given).items(), key=lambda item: not item[0].startswith("title"))
        return replace(self, header=dict(header))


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
    """A name and levels in order, each with its maker's ghosts."""

    name: str
    levels: tuple[PackedLevel, ...]


def zero_may_be_wall(ones: Grid, markers: Iterable[Cell]) -> bool:
    """Whether the matrix is as good a maze with 0 and 1 swapped.

    It is if the border has no 1, and each marker has a 1 to step onto.
    """

    def touches_one(row: int, col: int) -> bool:
        return bool(ones[max(row - 1, 0) : row + 2, col].any() or ones[row, max(col - 1, 0) : col + 2].any())

    border_has_one = ones[[0, -1]].any() or ones[:, [0, -1]].any()
    return not border_has_one and all(touches_one(row - 1, col - 1) for row, col in markers)
