"""What is kept of a best effort, and the key under which it is kept.

`merged` gives what to keep of a record and a later effort. A tie goes to the record.
"""

from dataclasses import dataclass, replace

from ratmaze.maze.grid import Maze
from ratmaze.maze.record_key import record_key
from ratmaze.race.course import Medal
from ratmaze.race.replay import Replay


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
class Completion:
    """The walk with the fewest moves in Play. Mud counts at its cost, and what was wound back not at all."""

    moves: int
    hinted: bool

    def merged(self, later: "Completion") -> "Completion":
        """Of two equally short walks, one without a hint is the better."""
        return later if (later.moves, later.hinted) < (self.moves, self.hinted) else self


def completion_key(maze: Maze) -> str:
    return record_key(maze, "play")
