"""Blocks of an answer that have the maze's shape: an echo of it, or a drawing with the route marked."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.coursework.marking.routes import Candidate, Referee, Route, overlap
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import TILES, WALL

RouteOver = Callable[[frozenset[Cell]], Route | None]
"""A solver's route over just these cells, if there is one."""

Symbols = NDArray[np.str_]
ROW = re.compile(r"(?:[^\n:]*:)*(.*?(?:\](?=, ?\[)|$))", re.M)  # after any prompt; one of a nested list's
TALK = re.compile(r"\(\d|->|[a-z]{2}(?<!oo)(?<!xx)(?<!vv)[aeit]|\b(?i:yes|no|path)\b|[\u4e00-\u9fff]{4}\W*$")
RULED_LINE = re.compile(r"[\s\[\]{},]*|\s*(?:[-=]{3,}|[+|](?:-+[+|])+|[─-╿]{3,})\s*")
PUNCTUATION = str.maketrans(dict.fromkeys(",;[]{}'\"|│\t", " "))
FLOORS = ("", "0", ".", "·", "_", "-", "□", "⬜")  # of those in a drawing, the first is its floor
MARGIN = 3  # columns that a ruler and a ring may add
MOST_CELLS_COMPARED = 2_000_000  # in case a program floods its output with rows
MOST_TRIES = 50_000


class Block(NamedTuple):
    span: range
    drawing: Candidate | None  # None for an echo


def find_blocks(text: str, referee: Referee, known: RouteOver) -> list[Block]:
    """Of blocks that share lines, the one that is best understood."""
    maze, blocks = referee.maze, []
    most = max(MARGIN**2, MOST_CELLS_COMPARED // (maze.rows * maze.cols + 1000))
    size_line = re.compile(rf"\b{maze.rows} {maze.cols}\s+$")
    for lines, ring in islice(_windows(text, maze), most):
        for symbols, is_exact, is_ringed in _grids([line[1] for line in lines], maze.cols, bool(ring)):
            first, last = ring if is_ringed else (lines[0], lines[-1])
            span = range(first.start(1), last.end())
            if block := _read(symbols, is_exact, span, referee, known):
                size = not block.drawing and size_line.search(text, max(0, span.start - 20), span.start)
                blocks.append(Block(range(size.start(), span.stop), None) if size else block)
                break

    def doubts(block: Block) -> list[bool]:
        drawing = block.drawing
        return [not referee.is_legal(drawing.route), drawing.slip is not None] if drawing else []

    kept: list[Block] = []
    for block in sorted(blocks, key=doubts):
        if not any(overlap(block.span, other.span) for other in kept):
            kept.append(block)
    return sorted(kept, key=lambda block: block.span.start)


def _windows(text: str, maze: Maze) -> Iterator[tuple[list[re.Match[str]], list[re.Match[str]]]]:
    """As many lines as the maze has rows; and those above and below, if they could be a ring."""

    def is_wall(line: re.Match[str]) -> bool:
        return max(Counter("".join(line[1].translate(PUNCTUATION).split())).values(), default=0) > maze.cols

    def is_talk(line: re.Match[str]) -> bool:
        after_a_prompt = line.start(1) > line.start()
        return bool(TALK.search(line[1])) or (after_a_prompt and len(line[1].strip(" -")) < maze.cols)

    if text.count("\n") + text.count("]") < maze.rows - 1:
        return
    lines = (line for line in ROW.finditer(text) if not RULED_LINE.fullmatch(line[1]))
    for talk, group in groupby(lines, is_talk):
        rows = [] if talk else list(group)
        if any(len(row[1]) >= maze.cols for row in rows):
            for top in range(len(rows) - maze.rows + 1):
                ring = rows[max(0, top - 1) : top] + rows[top + maze.rows : top + maze.rows + 1]
                yield rows[top : top + maze.rows], ring * (sum(map(is_wall, ring)) == 2)


def _grids(lines: list[str], cols: int, may_have_ring: bool) -> Iterator[tuple[Symbols, bool, bool]]:
    """Each way to cut the lines into the maze's columns; whether all rows are full; whether it has a ring."""
    plain = [line.translate(PUNCTUATION).replace("\ufe0f", "") for line in lines]
    tables = [[line.split() for line in plain]]
    texts = () if "," in lines[0] else (lines, plain, map(_as_wide_as_shown, plain))
    for text in dict.fromkeys(map("\n".join, texts)):
        rows = [row.rstrip() for row in textwrap.dedent(text).split("\n")]
        width = max(map(len, rows))
        for pitch in range(1, 5):
            if cols <= -(-width // pitch) <= cols + MARGIN:
                table = [[row[at : at + pitch].strip() for at in range(0, width, pitch)] for row in rows]
                if all(len(set(symbol)) <= 1 for symbol in set().union(*table)):  # as # or ██, but not "1 0"
                    tables.append(table)
    for table in tables:
        spare = len(table[0]) - cols
        if len({*map(len, table)}) == 1 and 0 <= spare <= MARGIN:
            symbols, left = np.array(table, "U4"), (spare + 1) // 2
            has_ruler = all(symbol.isdecimal() for symbol in symbols[:, 0]) and len({*symbols[:, 0]}) == len(
                table
            )
            has_ring = may_have_ring and Counter(symbols[:, -1]).most_common(1)[0][1] >= max(
                1, len(table) - 1
            )
            if (spare % 2 == 0 or has_ruler) and (spare < 2 or has_ring):
                yield (
                    symbols[:, left : left + cols],
                    "" not in (symbols[:, -1] if spare >= 2 else symbols),
                    spare >= 2,
                )


def _as_wide_as_shown(line: str) -> str:
    """A console gives ■ two columns, so programs print two spaces for the floor beside it."""
    return (
        line if line.isascii() else "".join(c + " " * (unicodedata.east_asian_width(c) in "WA") for c in line)
    )


def _read(symbols: Symbols, is_exact: bool, span: range, referee: Referee, known: RouteOver) -> Block | None:
    """None if it is not this maze. Which symbols are the route is found by trying them."""
    maze = referee.maze
    at_ends = [str(symbols[row - 1, col - 1]) for row, col in maze.ends]
    walls, between = maze.matrix == WALL, np.ones(symbols.shape, bool)
    between[tuple(np.transpose(maze.ends) - 1)] = False
    as_filed = symbols == np.array([tile.symbol for tile in TILES])[maze.matrix]
    if (as_filed | (~between & np.isin(symbols, ("S", "E")))).all():
        return Block(span, None)
    wall = Counter(symbols[walls].tolist()).most_common(1)[0][0] if walls.any() else None
    used = set(symbols[between].tolist()) or set(at_ends)
    shows_walls = wall is not None and not (symbols[between & ~walls] == wall).any()
    floor = next((symbol for symbol in FLOORS if symbol in used - {wall}), None) if shows_walls else wall
    if not shows_walls and (floor is None or len(used) > 2):
        floor = next((symbol for symbol in FLOORS if symbol in used), floor)
    if floor == "" and "0" in used - {wall}:
        return None  # a row of the matrix, beside a line that is none
    marks = used - {wall, floor}
    are_steps = marks <= set("→↓←↑><^vRDLU") or all(mark.isdecimal() for mark in marks)
    if not (len(used) <= 3 + shows_walls or are_steps or (shows_walls and walls.sum() > MARGIN)) or (
        wall == "" and len(used) > 2
    ):
        return None
    is_echo = shows_walls and len(used) <= 2 and bool((symbols[walls] == wall).all())
    if is_echo and not marks:
        return Block(span, None)

    def cells_of(chosen: set[str]) -> frozenset[Cell]:
        marked = np.argwhere(np.isin(symbols, list(chosen)) & between) + 1
        return frozenset(map(Cell, *marked.T.tolist())) | frozenset(maze.ends)

    # One symbol may be the route, or all of them, or all but one that shows the dead ends.
    few = sorted(marks, key=lambda mark: mark not in at_ends)[:8]
    choices = [{mark} for mark in few] + [marks] + [marks - {mark} for mark in few if len(marks) > 2]
    both_shown = (floor in at_ends) == (at_ends[0] == at_ends[1] == floor)
    if floor in at_ends and not shows_walls and marks & {*FLOORS}:
        choices = []  # what is left over when a route is drawn through walls
    for chosen in choices if marks or maze.open_count <= 4 or at_ends[0] != floor else ():
        cells = cells_of(chosen)
        if all(map(referee.is_open, cells)):
            route = _through_all(cells, referee)
            if route or referee.rules.layered:  # only then can a route cross itself
                route = known(cells) or (None if is_echo else route)
            if route and referee.is_legal(route):
                whole = route if both_shown else route[:-1]
                return Block(
                    span, Candidate(whole, tr("a drawing"), span, None if both_shown else span.start)
                )
    if is_echo:
        return Block(span, None)
    if shows_walls and floor is None and at_ends[0] in marks and len(marks) == 2:
        marks = {at_ends[0]}
    is_this_maze = shows_walls and 2 * np.count_nonzero(symbols == wall) > walls.sum() + (
        0 if is_exact else MARGIN
    )
    if not marks or not (is_this_maze or (is_exact and len(used) == 2 and at_ends[0] in marks - {*FLOORS})):
        return None
    cells = cells_of(marks)
    route = _through_all(cells, referee) or _as_far_as_it_goes(cells, referee)
    only_marks_on_walls = set(symbols[walls].tolist()) <= {wall, *marks}
    aligned = is_exact or referee.is_evident(route)
    one_kind = len(marks) == 1 or (are_steps and len(marks) > 2) or marks <= set("→↓←↑")
    sure = one_kind and only_marks_on_walls and aligned and referee.rules.reversible and len(route) > 1
    sure = sure and not referee.is_legal(route) and (maze.cols > 2 or not "".join(used).isdecimal())
    return Block(
        span, Candidate(route if sure else route[:1], tr("a drawing"), span, None if sure else span.start)
    )


def _beside(cells: frozenset[Cell], referee: Referee) -> dict[Cell, list[Cell]]:
    deltas = [way.delta for way in referee.rules.order]
    return {
        cell: [
            Cell(*there) for down, right in deltas if (there := (cell.row + down, cell.col + right)) in cells
        ]
        for cell in cells
    }


def _through_all(cells: frozenset[Cell], referee: Referee) -> Route | None:
    """A drawing has no order, so any route that takes in just its marks will do."""
    beside, (entrance, exit) = _beside(cells, referee), referee.maze.ends
    if any(len(others) < 2 for cell, others in beside.items() if cell not in (entrance, exit)):
        return None
    route = {entrance: iter(beside[entrance])}  # each cell, with the ways on that are left to try
    for _ in range(MOST_TRIES + 2 * len(beside)):
        if not route:
            return None
        here = next(reversed(route))
        if here == exit and len(route) == len(beside):
            return tuple(route)
        if here != exit and (there := next((cell for cell in route[here] if cell not in route), None)):
            onward = sorted(beside[there], key=lambda cell: sum(near not in route for near in beside[cell]))
            route[there] = iter(onward)
        else:
            route.popitem()
    return (entrance,)  # too tangled to tell


def _as_far_as_it_goes(cells: frozenset[Cell], referee: Referee) -> Route:
    """For marks that are no route: to where they break off, or into their first dead end and back."""
    beside, (entrance, exit) = _beside(cells, referee), referee.maze.ends
    parents, queue = {entrance: entrance}, [entrance]
    for here in queue:
        for there in beside[here]:
            if there not in parents:
                parents[there] = here
                queue.append(there)
    route = [exit if exit in parents else queue[-1]]
    while route[-1] != entrance:
        route.append(parents[route[-1]])
    route.reverse()
    spare = cells - set(route) if exit in parents else ()
    for place, here in enumerate(route):
        for there in beside[here]:
            if there in spare:
                return (*route[: place + 1], there, *route[place:])
    return tuple(route)
