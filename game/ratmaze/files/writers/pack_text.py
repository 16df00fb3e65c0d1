"""A pack as one text file."""

from ratmaze.files.writers.level_text import format_level
from ratmaze.maze.open_border import WALL_LINE
from ratmaze.maze.pack import PACK_FORMAT, Pack


def format_pack(pack: Pack) -> str:
    """Each level states its number and size, so that a reader notices whatever is lost on the way."""
    lines = [f"format: {PACK_FORMAT}", f"pack: {pack.name}", ""]
    for number, packed in enumerate(pack.levels, 1):
        maze = packed.level.maze
        lines.append(f"=== level {number} of {len(pack.levels)}, {maze.rows}x{maze.cols}")
        lines.append(format_level(packed.level).removeprefix(WALL_LINE + "\n").rstrip())
        lines += [*(f"=== ghost {' '.join(code.split())}" for code in packed.ghosts), ""]
    return "\n".join([*lines, "=== end", ""])
