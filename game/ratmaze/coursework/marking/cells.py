"""Routes given as coordinates, in whatever notation.

Numbers with one separator between them are a cell, and cells with one joiner between them are a run.
The maze's ends then tell where in a run a route begins, how it is counted, and which way it goes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from ratmaze.coursework.marking.moves import ANY_DIRECTION
from ratmaze.coursework.marking.routes import Candidate, Frame, Referee, Route, are_neighbours, overlap
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell
from ratmaze.maze.rules import Rules

NUMBER = re.compile(r"(?<![\d-])-\d{1,9}|\d{1,9}")
SEPARATOR = re.compile(r"\]\[|[^\n()\[\]{}<>→←]{1,12}")
COLUMN_FIRST = re.compile(r"(?i)\bcol(?:umn)?[ \t,=:\d]{1,9}row\b|列[ \t,第\d]{1,9}行")
ROW_FIRST = re.compile(r"(?i)\brow[ \t,=:\d]{1,9}col(?:umn)?\b|行[ \t,第\d]{1,9}列")
LABEL = re.compile(r":|[^\W\d]{2}|[^\W\d]\n")
END_NAME = r"(?:\b(?:[SE]|(?i:start|entrance|end|exit|goal))\b|[起终]点|[入出]口)"
ORIGINS = (1, 0, 2, -1)  # the last two count a ring that the file has not, or leave out one that it has
MOST_COLUMNS = 4  # in a table; a longer row of numbers is a list of cells
FEWEST_CELLS = 3
SEVERAL_WALLS, UNLIKELY = 3, 0.02


class CellToken(NamedTuple):
    cell: Cell  # as written
    start: int
    end: int
    numbers: tuple[int, ...]  # the cell's, and those that came with them
    joiner: str  # what leads to it from the token before


def read_cells(text: str, referee: Referee, column_first: bool | None) -> list[Candidate]:
    if column_first is None and bool(COLUMN_FIRST.search(text)) != bool(ROW_FIRST.search(text)):
        column_first = bool(COLUMN_FIRST.search(text))
    orders = (False, True) if column_first is None else (column_first,)
    frames = [Frame(origin, order) for order in orders for origin in ORIGINS]
    readings = [
        reading
        for tokens in _notations(text)
        for run in _runs(tokens, referee.rules)
        if (reading := _best_reading(text, run, frames, referee))
    ]

    def merit(reading: list[Candidate]) -> tuple[bool, bool, int]:
        routes = [candidate.route for candidate in reading]
        return (
            any(map(referee.is_legal, routes)),
            any(map(referee.is_whole, routes)),
            sum(map(_steps, routes)),
        )

    # In "1,1 1,2 2,2" either the comma or the space could be inside a cell. The better walk decides.
    found: list[Candidate] = []
    for reading in sorted(readings, key=merit, reverse=True) if len(readings) > 1 else readings:
        if not any(overlap(candidate.span, other.span) for candidate in reading for other in found):
            found += reading
    return found


def _notations(text: str) -> Iterator[list[CellToken]]:
    """The text's cells under each likely separator of a row from a column, and in each column of a table."""
    numbers = list(NUMBER.finditer(text))
    gaps = [_separator(text[one.end() : other.start()]) for one, other in pairwise(numbers)]
    values = [int(number[0]) for number in numbers]
    for separator, _ in Counter(filter(None, gaps)).most_common(8):
        groups, first = [], 0
        for gap, same in groupby(gaps):
            count = len(list(same))
            if gap == separator:
                groups.append(range(first, first + count + 1))
            first += count
        for column in range(
            max((len(group) - 1 for group in groups if len(group) <= MOST_COLUMNS), default=1)
        ):
            tokens, end = [], 0
            for group in groups:
                row, is_list = tuple(values[group.start : group.stop]), len(group) > MOST_COLUMNS
                for part in [range(i, i + 2) for i in group[len(row) % 2 :: 2]] if is_list else [group]:
                    if (at := part.start + column) < part[-1]:
                        start = numbers[part.start].start()
                        joiner, end = _joiner(text[end:start]), numbers[part[-1]].end()
                        tokens.append(CellToken(Cell(values[at], values[at + 1]), start, end, row, joiner))
            yield tokens


@lru_cache(1024)
def _separator(gap: str) -> str:
    """Without its spaces; nothing if it cannot stand inside a cell."""
    plain = "".join(gap.split())
    if "\n" in gap and "," not in gap:
        return ""
    return (plain or " ") if SEPARATOR.fullmatch(plain or " ") and not ANY_DIRECTION.search(gap) else ""


@lru_cache(1024)
def _joiner(gap: str) -> str:
    """What stays the same from step to step: the words, but no direction, and where a number stands."""
    words = re.findall(r"[^\W_]+|:|\.\.", re.sub(r"\d+", "0", ANY_DIRECTION.sub("", gap)))
    return "".join(words).lower() + "\n" * ("\n" in gap)


def _steps(cells: Route) -> int:
    """How much of a walk they are. A diagonal counts half."""
    worth = {(0, 1): 2, (1, 0): 2, (1, 1): 1}
    return sum(worth.get((abs(a - c), abs(b - d)), 0) for (a, b), (c, d) in pairwise(cells))


def _stands_out(tokens: list[CellToken], place: int) -> bool:
    """Whether its joiner is neither the one before nor the one after."""
    beside = tokens[max(1, place - 1) : place] + tokens[place + 1 : place + 2]
    return all(token.joiner != tokens[place].joiner for token in beside)


def _runs(tokens: list[CellToken], rules: Rules) -> Iterator[list[CellToken]]:
    """A run ends where both the joiner changes and the cells leap."""
    cuts = [
        place
        for place in range(1, len(tokens))
        if _stands_out(tokens, place) and tokens[place - 1].cell != tokens[place].cell
        if not are_neighbours(tokens[place - 1].cell, tokens[place].cell, rules)
    ]
    return (tokens[first:end] for first, end in pairwise([0, *cuts, len(tokens)]) if tokens)


def _best_reading(text: str, run: list[CellToken], frames: list[Frame], referee: Referee) -> list[Candidate]:
    def walls(candidates: list[Candidate]) -> int:
        return sum(not referee.is_open(cell) for candidate in candidates for cell in candidate.route)

    def is_past_chance(candidates: list[Candidate]) -> bool:
        """Whether it meets several walls, and its mirror image is unlikely to miss them all by luck."""
        maze = referee.maze
        luck = (maze.open_count / maze.matrix.size) ** (len(candidates[0].route) - 2)
        return walls(candidates) >= SEVERAL_WALLS and luck < UNLIKELY

    def merit(candidates: list[Candidate]) -> tuple[bool, bool, int]:
        routes = [candidate.route for candidate in candidates]
        begins = any(route[0] == referee.maze.ends[0] for route in routes)
        return any(map(referee.is_whole, routes)), begins, -(walls(candidates) // SEVERAL_WALLS)

    illegal: list[list[Candidate]] = []
    for frame in frames:
        found = [_candidate(text, piece, frame, referee) for piece in _pieces(run, frame, referee)]
        reading = [candidate for candidate in found if candidate]
        if any(referee.is_legal(candidate.route) for candidate in reading):
            row_first = [other for other in illegal if merit(other)[0]]
            if frame.column_first and row_first and not is_past_chance(row_first[0]):
                return [candidate._replace(legal_column_first=True) for candidate in row_first[0]]
            return reading
        illegal += [reading] if reading else []
    return max(illegal, key=merit, default=[])


def _pieces(run: list[CellToken], frame: Frame, referee: Referee) -> Iterator[list[CellToken]]:
    """A run may hold several routes, or begin with an echo of the maze's size and ends."""
    maze, first = referee.maze, 0
    ends = set(map(frame.write, maze.ends))
    echoed = {*ends, *maze.ends, (maze.rows, maze.cols)}
    for place in range(1, len(run)):
        began, last, token = run[first].cell, run[place - 1].cell, run[place]
        if last not in ends and token.cell not in ends:
            continue
        labelled = bool(LABEL.search(token.joiner)) and _stands_out(run, place)
        leaps = not are_neighbours(last, token.cell, referee.rules)
        if {began, last} == ends:
            cut = labelled or leaps or (token.cell in ends and not referee.rules.crumbs)
        else:
            only_an_echo = all(earlier.cell in echoed for earlier in run[first:place])
            cut = token.cell in ends and (
                (labelled and {began, token.cell} != ends) or (only_an_echo and (leaps or began not in ends))
            )
        if cut:
            yield run[first:place]
            first = place
    yield run[first:]


def _candidate(text: str, piece: list[CellToken], frame: Frame, referee: Referee) -> Candidate | None:
    """None unless it is a legal route, or a long enough walk from or to an end."""
    entrance, exit = referee.maze.ends
    # "(1,1) to (1,2), (1,2) to (2,2)" gives each cell twice.
    again = {b for a, b in pairwise(piece) if a.cell == b.cell}
    if (
        2 * len(again) < len(piece) - 2
    ):  # else only a wrapped line, or a last word on the exit, may repeat one
        again = {token for token in again if token.joiner == "\n" != piece[1].joiner or token is piece[-1]}
    route = tuple(frame.read(token.cell) for token in piece if token not in again)
    before, after = text[max(0, piece[0].start - 200) : piece[0].start], text[piece[-1].end :][:200]
    if len(piece) > 1:
        link = re.escape(text[piece[0].end : piece[1].start].strip(" ()[]")).replace(r"\ ", "")
        named = (
            re.search(rf"{END_NAME} *{link}[ (\[]*$", before),
            re.match(rf"[ )\]]*{link} *{END_NAME}", after),
        )
        if named[0] and are_neighbours(entrance, route[0], referee.rules):
            route = (entrance, *route)
        if named[1] and are_neighbours(route[-1], exit, referee.rules):
            route = (*route, exit)
    thirds = [
        token.numbers[2] for token in piece if len(token.numbers) == 3 and token.numbers[:2] == token.cell
    ]
    backwards = route[0] != entrance and (route[0] == exit or route[-1] == entrance)
    if backwards:
        route, thirds = route[::-1], thirds[::-1]
    if route[0] != entrance and route[-1] != exit:
        return None
    if not referee.is_legal(route):
        route = _through_corners(route, referee) or route
    if not referee.is_legal(route):
        is_a_walk = len(route) >= FEWEST_CELLS and 3 * _steps(route) >= 2 * len(route) - 2
        if not is_a_walk or (frame.origin not in (0, 1) and not referee.is_whole(route)):
            return None
    open_ends = route[0] != entrance, route[-1] != exit
    slip = _slip(piece, again, frame, referee) if not referee.is_evident(route) else None
    if slip is None and _may_go_on(piece, before, after, *open_ends[:: -1 if backwards else 1]):
        slip = piece[-1 if open_ends[not backwards] else 0].start
    how = [
        tr("cells from {n}", n=frame.origin) if frame.origin in (0, 1) else tr("cells inside a ring"),
        *[tr("column first")] * frame.column_first,
        *[tr("exit first")] * backwards,
    ]
    span = range(piece[0].start, piece[-1].end)
    return Candidate(route, tr(", ").join(how), span, slip, frame, thirds * (len(thirds) == len(route)))


def _through_corners(corners: Route, referee: Referee) -> Route | None:
    """The legal route, if just its corners are given."""
    legs = [(there.row - here.row, there.col - here.col) for here, there in pairwise(corners)]
    straight = all(bool(down) != bool(right) for down, right in legs)
    turning = all(bool(one[0]) != bool(other[0]) for one, other in pairwise(legs))
    if not (straight and turning and all(map(referee.is_open, corners))):
        return None
    route = [corners[0]]
    for (row, col), (down, right) in zip(corners, legs, strict=False):
        length = abs(down + right)
        route += [Cell(row + down * n // length, col + right * n // length) for n in range(1, length + 1)]
    return tuple(route) if len(route) > len(corners) + 1 and referee.is_legal(tuple(route)) else None


def _slip(piece: list[CellToken], again: set[CellToken], frame: Frame, referee: Referee) -> int | None:
    """Where the run's form falters, or one cell is out of line with those on either side."""
    joiners = Counter(token.joiner.strip() for token in piece[1:])
    usual = [joiner for joiner, _ in joiners.most_common(2 if 2 * len(again) >= len(piece) - 2 else 1)]
    size, cells = len(piece[0].numbers), {frame.read(token.cell) for token in piece}
    is_numbering = size > 2 and all(b.cell.row - a.cell.row == 1 for a, b in pairwise(piece))
    may_be_drawn = all(min(token.numbers) <= 1 for token in piece) and (
        size >= referee.maze.cols or all(0 <= number <= 2 for token in piece for number in token.cell)
    )
    if size > MOST_COLUMNS or is_numbering or may_be_drawn:
        return piece[0].start  # which of its numbers are cells is a guess
    for last, token in pairwise(piece):
        is_doubled = token.cell == last.cell and token not in again
        if token.joiner.strip() not in usual or len(token.numbers) != size or is_doubled:
            return token.start
    tokens = [token for token in piece if token not in again]
    for place, token in enumerate(tokens):
        cell = frame.read(token.cell)
        beside = [frame.read(other.cell) for other in tokens[max(0, place - 1) : place + 2] if other != token]
        if not all(are_neighbours(cell, other, referee.rules) for other in beside):
            row, col = beside[0]
            for down, right in (way.delta for way in referee.rules.order):
                meant = Cell(row + down, col + right)
                fits = are_neighbours(meant, beside[-1], referee.rules) and meant not in cells
                if fits and (referee.is_open(meant) if len(beside) == 2 else meant in referee.maze.ends):
                    return token.start
    return None


def _may_go_on(piece: list[CellToken], before: str, after: str, open_first: bool, open_last: bool) -> bool:
    """Whether what stands beside a run that lacks an end could be more of it."""
    joiner = piece[-1].joiner

    def is_more(rest_of_line: str, next_line: str, is_open: bool) -> bool:
        is_alike = "\n" in joiner and len(_joiner(next_line)) <= len(joiner) + 6 and ":" not in next_line
        if re.search(r"\d" if is_alike or ":" in joiner else r"\d ?[,行] ?第?\d|^\W*\d[\W\d]*$", next_line):
            return True
        words = _joiner(rest_of_line) or ANY_DIRECTION.search(rest_of_line)
        names_an_end = re.fullmatch(rf"\W*{END_NAME}\W*", next_line)
        return bool(words or names_an_end) if is_open else bool(re.search(r"\d", rest_of_line))

    *above, line = re.split(r"\n\s*", before)
    rest, *below = re.split(r"\n\s*", after)
    is_headed = ":" in line and ":" not in joiner
    return (
        (open_first or open_last)
        and (
            (open_first and bool(joiner.strip()))  # "Move to (1,2)" need not begin with the entrance
            or is_more(line.rpartition(":")[2], "" if is_headed else "".join(above[-1:]), open_first)
            or is_more(rest, "".join(below[:1]), open_last)
        )
    )
