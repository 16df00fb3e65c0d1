"""Making a maze on which a program fails as small and as plain as it can be."""

from collections.abc import Callable, Iterator

import numpy as np

from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import OPEN, WALL


def shrink(maze: Maze, fails: Callable[[Maze], bool]) -> Iterator[Maze]:
    """Yields the best maze so far after each try, so that the caller can stop when time runs out."""
    tried = {maze}
    while True:
        for candidate in _simpler(maze):
            if candidate in tried:
                continue
            tried.add(candidate)
            if fails(candidate):
                maze = candidate
                yield maze
                break
            yield maze
        else:
            return


def _simpler(maze: Maze) -> Iterator[Maze]:
    """With fewer rows or columns, the smallest first; then with one more cell walled up."""
    smaller = [
        np.delete(np.delete(maze.matrix, rows, axis=0), cols, axis=1)
        for rows in _cuts(maze.rows)
        for cols in _cuts(maze.cols)
        if not (rows and cols) or len(rows) == len(cols) == 1
    ]
    smaller.sort(key=lambda matrix: (matrix.size, len(matrix)))
    yield from (Maze.of(matrix) for matrix in smaller if matrix.size > 1)
    for row, col in np.argwhere(maze.matrix == OPEN):
        matrix = maze.matrix.copy()
        matrix[row, col] = WALL
        yield Maze.of(matrix)


def _cuts(length: int) -> list[list[int]]:
    """No line, one line, or two together, since a corridor and its wall often go only as a pair."""
    runs = [list(range(first, first + size)) for size in (1, 2) for first in range(length - size + 1)]
    return [[], *runs]
