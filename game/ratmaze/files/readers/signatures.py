"""Formats that announce themselves. Each reader gives None for a file that is not its own."""

import re

from ratmaze.files.readers.classify import SortedLines
from ratmaze.files.readers.faults import Malformed, Unclear
from ratmaze.files.readers.lines import split_lines
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell
from ratmaze.maze.sizes import check_size

MOVING_AI = re.compile(r"\s*type octile\s+height (\d{1,9})\s+width (\d{1,9})\s+map\s")
PYAMAZE = re.compile(r'[\s"]*cell\W+E\W+W\W+N\W+S\b')
PYAMAZE_ROW = re.compile(r"\W*(\d{1,9})\W+(\d{1,9})\W+([01])\W+([01])\W+([01])\W+([01])\W*")
FENCE = re.compile(r"(?=.*-)([+o])(?:(?:[- ]\1)+|(?:[- ]{2}\1)+|(?:[- ]{3}\1)+)")


def moving_ai(text: str) -> SymbolGrid | None:
    if not (head := MOVING_AI.match(text)):
        return None
    rows, cols = int(head[1]), int(head[2])
    check_size(rows, cols)
    lines = [line for line in split_lines(text) if line.text.strip()][4:]
    wrong = next((line.number for line in lines if len(line.text.strip()) != cols), None)
    if wrong or len(lines) != rows:
        raise Malformed(tr("the grid is not the {size} that the header gives", size=f"{rows}x{cols}"), wrong)
    return SymbolGrid(
        [line.text.strip() for line in lines],
        [line.number for line in lines],
        notes=[tr("a Moving AI map")],
        walls="@OTW",
        doubts=[Unclear(tr("a Moving AI map names no entrance or exit"))],
    )


def pyamaze(text: str) -> SymbolGrid | None:
    """A line for each walled cell, saying which of its sides are open."""
    if not PYAMAZE.match(text):
        return None
    cells = {}
    for number, line in [entry for entry in enumerate(text.splitlines(), 1) if entry[1].strip(",; \t")][1:]:
        found = PYAMAZE_ROW.fullmatch(line)
        if not found or 0 in (cell := Cell(2 * int(found[1]), 2 * int(found[2]))):
            raise Malformed(tr("this is not a pyamaze cell with its four sides"), number)
        cells[cell] = found.groups()[2:]
    rows, cols = (max((cell[axis] for cell in cells), default=0) + 1 for axis in (0, 1))
    check_size(rows, cols)
    if len(cells) != (rows // 2) * (cols // 2):
        raise Malformed(tr("some cells of this pyamaze maze are missing"))
    tiles = [["#"] * cols for _ in range(rows)]
    for (row, col), sides in cells.items():
        tiles[row - 1][col - 1] = " "
        for side, (down, across) in zip(sides, ((0, 1), (0, -1), (-1, 0), (1, 0)), strict=True):
            if side == "1":
                tiles[row - 1 + down][col - 1 + across] = " "
    ends = Cell(rows - 1, cols - 1), Cell(2, 2)
    return SymbolGrid(
        list(map("".join, tiles)), [1] * rows, notes=[tr("a pyamaze table")], walls="#", ends=ends
    )


def line_art(found: SortedLines) -> SymbolGrid | None:
    """Posts every 2, 3 or 4 characters. Posts, the walls between them and the cells each become a tile."""
    top = found.rows[0].text.rstrip() if found.rows else ""
    if not (fence := FENCE.fullmatch(top.lstrip())):
        return None
    post, indent = fence[1], len(top) - len(fence[0])
    pitch = fence[0].index(post, 1)
    # An empty line is a row of cells with no walls, where it stands between two lines of posts.
    fences = {line.number for line in found.rows if post in line.text[indent : indent + 1]}
    empty = [line for line in found.blanks if {line.number - 1, line.number + 1} <= fences]
    lines, rows = sorted(found.rows + empty, key=lambda line: line.number), []
    for number, line in enumerate(lines):
        text = line.text[indent:].rstrip().ljust(len(fence[0]))
        posts = text[::pitch]
        if len(text) > len(fence[0]) or posts.strip("| " if number % 2 else post + "-| "):
            raise Malformed(tr("this line does not fit the posts of the first"), line.number)
        between = [text[at + 1 : at + pitch].strip()[:1] or " " for at in range(0, len(text) - 1, pitch)]
        rows.append(
            "".join(map(str.__add__, posts.replace(post, "+"), between)) + posts[-1].replace(post, "+")
        )
    numbers = [line.number for line in lines]
    if len(rows) % 2 == 0:
        raise Malformed(tr("the drawing lacks a line"), numbers[-1])
    return SymbolGrid(rows, numbers, [], found.header, [tr("a line drawing")], walls="+-|", is_line_art=True)
