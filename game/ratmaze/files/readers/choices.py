"""What a person can say about how a file is to be read."""

from dataclasses import dataclass

from ratmaze.maze.grid import Cell


@dataclass(frozen=True)
class Choices:
    """What a person has said about a file. It overrides whatever the rules would find."""

    walls: str | None = None
    start: Cell | None = None
    exits: tuple[Cell, ...] = ()  # of several, the nearest is the exit
    origin: int = 1  # for the coordinates in messages
    number: int | None = None  # which of the file's mazes, from 1; the first if none is named
    swap_ends: bool = False

    @property
    def exit(self) -> Cell | None:
        return self.exits[0] if self.exits else None
