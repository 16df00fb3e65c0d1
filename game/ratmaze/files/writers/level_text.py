"""A level in our own text form."""

import numpy as np

from ratmaze.maze.level import Level


def format_level(level: Level) -> str:
    """The textbook's matrix, with S and E only if the ends are not the corners, under any headers."""
    maze = level.maze
    text = np.full((maze.rows, 2 * maze.cols), ord(" "), np.uint8)
    text[:, ::2] = maze.matrix + ord("0")
    text[:, -1] = ord("\n")
    if maze.ends != ((1, 1), (maze.rows, maze.cols)):
        for marker, (row, col) in zip("SE", maze.ends, strict=True):
            text[row - 1, 2 * (col - 1)] = ord(marker)
    return "".join(f"{key}: {value}\n" for key, value in level.header.items()) + text.tobytes().decode(
        "ascii"
    )
