"""A region as text, through the clipboard, so that it can go to another level or another window."""

import numpy as np

from ratmaze.files.writers.level_text import SYMBOLS
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Grid
from ratmaze.maze.tiles import CAT, TILES
from ratmaze.ui.toolkit.clipboard import copy_text

HEADING = "ratmaze-region"
NUMBERS = bytes(SYMBOLS.index(byte) if byte in SYMBOLS else len(TILES) for byte in range(256))


def copy_region(tiles: Grid) -> None:
    rows = (row.tobytes().translate(SYMBOLS).decode() for row in tiles)
    copy_text("\n".join([HEADING, *rows, ""]))


def copied_region(pasted: str) -> Grid | None:
    """None if the clipboard holds something else."""
    text = pasted.lstrip()
    if not text.startswith(HEADING):
        return None
    rows = [row.translate(NUMBERS) for row in text.removeprefix(HEADING).encode().split()]
    numbers = b"".join(rows)
    if len(set(map(len, rows))) != 1 or len(TILES) in numbers or numbers.count(CAT) > 1:
        raise Problem(tr("The region in the clipboard is damaged. Copy it again."))
    return np.frombuffer(numbers, np.uint8).reshape(len(rows), -1)
