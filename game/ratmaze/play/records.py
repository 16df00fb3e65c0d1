"""What is kept of a best effort, and the key under which it is kept."""

import hashlib
from dataclasses import dataclass

from ratmaze.maze import Maze


@dataclass(frozen=True)
class Record:
    score: int  # higher is better: minus the ticks of a race, or the solver's steps in a puzzle
    award: int  # a Medal, or stars
    proof: list[list[int]]  # a race's moves, which are its ghost; a puzzle's walls
    badge: bool = False  # some finished run took a shortest route


def record_key(maze: Maze, rules: str) -> str:
    """Walls, ends and rules; never the name, so a renamed file keeps its record and an edit has none."""
    digest = hashlib.sha256(f"{maze.rows} {maze.cols} {maze.start} {maze.exit}".encode())
    digest.update(maze.tiles)
    return f"{rules}:{digest.hexdigest()}"
