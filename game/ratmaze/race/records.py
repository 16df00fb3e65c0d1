"""What is kept of a best effort, and the key under which it is kept.

`merged` gives what to keep of a record and a later effort. A tie goes to the record.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze, record_key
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


MOST_GHOSTS = 4


class Standing(NamedTuple):
    """A best run on a level: yours, or a friend's."""

    friend: str | None  # None for your own
    replay: Replay
    fog: bool
    follow_corridors: bool


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: standing.replay.ticks)


def ghosts_among(standings: Iterable[Standing], challenger: str | None) -> list[Standing]:
    """Your own, that of the friend whose code was just opened, and then the fastest."""
    by_claim = sorted(ranked(standings), key=lambda standing: standing.friend not in (None, challenger))
    return ranked(by_claim[:MOST_GHOSTS])


def rules_text(fog: bool, follow_corridors: bool) -> str:
    names = [name for name, on in ((tr("Fog"), fog), (tr("Follow corridors"), follow_corridors)) if on]
    return " + ".join(names) or tr("No fog or aids")
