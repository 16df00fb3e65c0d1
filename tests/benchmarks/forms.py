"""Opening the largest maze in each common form: how long it takes, its worst frame, and its memory."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from tests.benchmarks.mazes import maze_of
from tests.benchmarks.processes import PEAK, output
from tests.benchmarks.timing import TimedDriver, milliseconds

SIDE = 4001
READING = """
import pathlib, sys
from ratmaze.files.document import open_document
open_document(pathlib.Path(sys.argv[1]))
"""


def rows_of(walls, between="", symbols="01"):
    table = str.maketrans("\0\1", symbols)
    return [between.join(row.tobytes().decode().translate(table)) for row in walls]


def with_gaps(walls):
    """Walled all round, but for a gap at two corners."""
    walls = np.pad(walls, 1, constant_values=1)
    walls[0, 1] = walls[-1, -2] = 0
    return walls


def line_drawing(walls):
    rows = rows_of(with_gaps(walls), symbols=" |")
    rows[::2] = ["+" + "+".join(row[1::2].replace("|", "-")) + "+" for row in rows[::2]]
    return "\n".join(rows)


def pyamaze(walls):
    """As large as fits in 64 MB."""
    floor = 1 - np.pad(maze_of("perfect", 3401, 3401).matrix, 1, constant_values=1)
    sides = floor[1::2, 2::2], floor[1::2, :-1:2], floor[:-1:2, 1::2], floor[2::2, 1::2]
    cells = np.dstack([*(np.indices(sides[0].shape) + 1), *sides]).reshape(-1, 6).tolist()
    return "  cell  ,E,W,N,S\n" + "".join('"({}, {})",{},{},{},{}\n'.format(*cell) for cell in cells)


TEXTS = {
    "plain": lambda walls: "\n".join(rows_of(walls, " ")),
    "Chinese title, CRLF": lambda walls: "\r\n".join(["title: 很大的迷宫", *rows_of(walls, " ")]),
    "tiles": lambda walls: "\n".join(["format: ratmaze 2", *rows_of(walls, " ")]).replace("0 0 1", "0 ~ 1"),
    "CSV": lambda walls: "\n".join(rows_of(walls, ",")),
    "# and spaces": lambda walls: "\n".join(rows_of(with_gaps(walls), symbols=" #")),
    "C array": lambda walls: "int maze[][N] = {\n{" + "},\n{".join(rows_of(walls, ",")) + "}\n};",
    "flat C array": lambda walls: f"int maze[{SIDE}][{SIDE}] = {{" + ",\n".join(rows_of(walls, ",")) + "};",
    "JSON": lambda walls: json.dumps(walls.tolist()),
    "line drawing": line_drawing,
    "pyamaze": pyamaze,
}


def open_it(game, path):
    game.drop(path)
    if game.dialog:  # a picture's ends are confirmed
        game.press("Enter")
    assert game.session.document.path == path.absolute()


def run():
    """Linux only."""
    walls, path = maze_of("perfect", SIDE, SIDE).matrix, Path("maze")
    for form in (*TEXTS, "PNG"):
        if form in TEXTS:
            path.write_bytes(TEXTS[form](walls).encode())
        else:
            Image.fromarray(with_gaps(walls) == 0).save(path, form)
        with closing(TimedDriver()) as game:
            game.wait(1000)
            game.times.clear()
            seconds = milliseconds(partial(open_it, game, path)) / 1000
        size, peak = path.stat().st_size / 1e6, output(READING + PEAK, path)
        print(f"{form:<20} {size:3.0f} MB {seconds:4.1f} s  worst {max(game.times):4.0f} ms  peak {peak} MB")
