"""What is kept of a best effort, and the key under which it is kept.

`merged` gives what to keep of a record and a later effort. A tie goes to the record.
"""

from dataclasses import dataclass, replace
from itertools import zip_longest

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


@dataclass(frozen=True)
class Count:
    """A number that only grows, such as the attempts at a race."""

    value: int

    def merged(self, later: "Count") -> "Count":
        return Count(max(self.value, later.value))


@dataclass(frozen=True)
class RushRecord:
    mazes: int  # finished within the time
    ticks: int  # at which the last of them was

    def merged(self, later: "RushRecord") -> "RushRecord":
        return later if (later.mazes, -later.ticks) > (self.mazes, -self.ticks) else self


@dataclass(frozen=True)
class MarathonRecord:
    best_run: tuple[int, ...]  # each level's ticks in the fastest whole run; empty until one is finished
    best_segments: tuple[int, ...]  # each level's least ticks in any run, as far as any has got

    def merged(self, later: "MarathonRecord") -> "MarathonRecord":
        runs = [run for run in (self.best_run, later.best_run) if run]
        pairs = zip_longest(self.best_segments, later.best_segments)
        return MarathonRecord(
            min(runs, key=sum, default=()), tuple(min(filter(None, pair)) for pair in pairs)
        )


def completion_key(maze: Maze) -> str:
    return record_key(maze, "play")
