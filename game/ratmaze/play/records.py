"""What is kept of a best effort, and the key under which it is kept.

`merged` gives what to keep of a record and a later effort. A tie goes to the record.
"""

import hashlib
from dataclasses import dataclass, replace

from ratmaze.maze import Cell, Maze
from ratmaze.play.course import Medal
from ratmaze.play.replay import Replay


@dataclass(frozen=True)
class RaceRecord:
    ticks: int
    medal: Medal
    replay: Replay
    shortest: bool = False  # some finished run, not always this one, took a shortest route

    def merged(self, later: "RaceRecord") -> "RaceRecord":
        """A medal or a badge, once earned, stays."""
        faster = later if later.ticks < self.ticks else self
        return replace(faster, medal=max(self.medal, later.medal), shortest=self.shortest or later.shortest)


@dataclass(frozen=True)
class PuzzleRecord:
    steps: int  # the solver's, so more is better
    stars: int
    walls: tuple[Cell, ...]

    def merged(self, later: "PuzzleRecord") -> "PuzzleRecord":
        """The same walls earn more stars once a puzzle's targets have been lowered."""
        return later if (later.steps, later.stars) > (self.steps, self.stars) else self


@dataclass(frozen=True)
class Completion:
    """The walk with the fewest moves in Play."""

    moves: int
    hinted: bool

    def merged(self, later: "Completion") -> "Completion":
        """Of two equally short walks, one without a hint is the better."""
        return later if (later.moves, later.hinted) < (self.moves, self.hinted) else self


Record = RaceRecord | PuzzleRecord | Completion


def record_key(maze: Maze, rules: str) -> str:
    """Walls, ends and rules; never the name, so a renamed file keeps its record and an edit has none."""
    digest = hashlib.sha256(f"{maze.rows} {maze.cols} {maze.start} {maze.exit}".encode())
    digest.update(maze.tiles)
    return f"{rules}:{digest.hexdigest()}"


def completion_key(maze: Maze) -> str:
    return record_key(maze, "play")
