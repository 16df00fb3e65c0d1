"""A level, or a pack of them, in our own text form."""

import numpy as np

from ratmaze.maze.level import FORMAT, PACK_FORMAT, WALL_LINE, Level, Pack, zero_may_be_wall
from ratmaze.maze.tiles import TILES

SYMBOLS = bytes(ord(tile.symbol) for tile in TILES).ljust(256)


def level_bytes(level: Level, newline: str = "\n") -> bytes:
    return format_level(level, newline).encode()


def format_level(level: Level, newline: str = "\n") -> str:
    """The textbook's matrix, with S and E only if the ends are not the corners, under any headers."""
    maze = level.maze
    text = np.full((maze.rows, 2 * maze.cols - 1), ord(" "), np.uint8)
    text[:, ::2] = np.frombuffer(SYMBOLS, np.uint8)[maze.matrix]
    headers = [f"{key}: {value}" for key, value in level.header.items()]
    needs_format = not maze.plain or maze.drawing
    if needs_format or maze.ends != ((1, 1), (maze.rows, maze.cols)):
        for marker, (row, col) in zip("SE", maze.ends, strict=True):
            text[row - 1, 2 * (col - 1)] = ord(marker)
        if needs_format:
            headers = [
                f"format: {FORMAT}",
                *(line for line in headers if not line.lower().startswith("format:")),
            ]
        elif zero_may_be_wall(maze.matrix, maze.ends):
            headers.insert(0, WALL_LINE)
    return newline.join([*headers, *(row.tobytes().decode("ascii") for row in text), ""])


def format_pack(pack: Pack) -> str:
    """Each level states its number and size, so that a reader notices whatever is lost on the way."""
    lines = [f"format: {PACK_FORMAT}", f"pack: {pack.name}", ""]
    for number, packed in enumerate(pack.levels, 1):
        maze = packed.level.maze
        lines.append(f"=== level {number} of {len(pack.levels)}, {maze.rows}x{maze.cols}")
        lines.append(format_level(packed.level).removeprefix(WALL_LINE + "\n").rstrip())
        lines += [*(f"=== ghost {' '.join(code.split())}" for code in packed.ghosts), ""]
    return "\n".join([*lines, "=== end", ""])
