"""Lines of a few numbers above or below the grid: a size, the ends, or the start of another test case."""

import re
from itertools import takewhile

from ratmaze.files.readers.faults import Malformed, Unclear, unclear_numbers, wrong_size
from ratmaze.files.readers.lines import SAMPLE, Line
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell

# 10 10, or 10x10, or (0, 0) (9, 9)
NUMBER_LINE = re.compile(r"[\s,;(\[]*\d{1,9}(?:(?:[\s,;()\[\]]+|\s*[x×*]\s*)\d{1,9}){0,3}[\s,;)\]]*")


def is_number_line(line: Line) -> bool:
    return len(line.text) <= 200 and bool(NUMBER_LINE.fullmatch(line.text))


def is_size(numbers: list[int], size: tuple[int, int]) -> bool:
    """In either order, and one number for a square."""
    return sorted((numbers * 2)[:2]) == sorted(size)


def take_size(symbol_grid: SymbolGrid, line: Line) -> None:
    """Where walls stand between the cells, a size may count either cells or tiles."""
    size, (rows, cols) = line.numbers(), symbol_grid.size
    cells = (rows // 2, cols // 2) if symbol_grid.has_thin_walls else (rows, cols)
    if not (is_size(size, cells) or is_size(size, (rows, cols))):
        raise wrong_size([size[0], size[-1]], cells, line.number)
    symbol_grid.notes.append(tr("line {line} is the size", line=line.number))


def split_cases(lines: list[Line]) -> list[list[Line]]:
    """A judge's test cases, each under its rows and columns. Their count may lead, and zeros may follow."""
    for start in (1, 0):
        cases, at = [], start
        while at < len(lines) and (case := _case_at(lines, at)):
            cases.append(case)
            at += len(case)
        is_counted = not start or lines[0].text.strip() == str(len(cases))
        is_whole = [" ".join(line.tokens()) for line in lines[at : at + 2]] in ([], ["0"], ["0 0"], ["0 0 0"])
        if len(cases) > 1 and is_counted and is_whole:
            return cases
    return [lines]


def _case_at(lines: list[Line], at: int) -> list[Line]:
    size = lines[at].numbers()[:2] if is_number_line(lines[at]) else []  # a limit or the like may follow
    if not size or max(size) < 2 or lines[at].text.lstrip().startswith("0"):
        return []
    rows = lines[at + 1 : at + 1 + size[0]]
    fits = all(size[-1] in (len(row.text.strip()), len(row.tokens())) for row in rows)
    return [lines[at], *rows] if fits and len(rows) == size[0] else []


def split_off_numbers(lines: list[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """The number lines above the grid, its rows, and those below it. Later test cases are left out."""
    above = _number_lines(lines)
    body = lines[len(above) :]
    cells = body[0].tokens() or [""]
    width = len(cells) if len("".join(cells)) == len(cells) > 1 else len(body[0].text.strip())
    for size in (line.numbers()[:2] for line in above):
        height = size[0] if size[-1] == width else size[-1]
        if width in size and 0 < height < len(body):
            after = body[height]
            if _stands_apart(after, cells, body[:height]) and set(after.tokens()) - {"0", "1"}:
                return above, body[:height], [after]
    below = _number_lines(body[::-1])[::-1]
    return above, body[: len(body) - len(below)], below


def _stands_apart(line: Line, model: list[str], rows: list[Line]) -> bool:
    """Whether this is a few numbers that cannot be a row like the model."""
    if not is_number_line(line):
        return False
    tokens = line.tokens()
    if len(tokens) != len(model):
        return True
    if len(tokens) == 1:
        return len(tokens[0]) != len(model[0])
    large = [token for token in tokens if token not in ("0", "1")]
    others = (set(row.tokens()) for row in rows[:SAMPLE])
    return len(large) > 1 and not any(other & set(large) and other & {"0", "1"} for other in others)


def _number_lines(lines: list[Line]) -> list[Line]:
    """Up to three leading lines of a few numbers that cannot be rows of the grid that follows."""
    rows = lines[3:SAMPLE] or lines[-1:]
    model = rows[0].tokens() or [""]

    def is_damaged_row(line: Line) -> bool:
        """0s and 1s, perhaps with a marker, are a row that must be reported, unless they spell the size."""
        tokens, width = line.tokens(), len(model) if len(model) > 1 else len(model[0])
        glued, others = max(map(len, tokens)) > 1, re.sub("[01]", "", "".join(tokens))
        marked = others in ("2", "3") and len(tokens) > 2 and not glued
        return marked or (not others and not (glued and width in line.numbers()))

    apart = list(takewhile(lambda line: _stands_apart(line, model, rows), lines[: min(3, len(lines) - 1)]))
    return [] if all(map(is_damaged_row, apart)) else apart


def begins_with_column_numbers(lines: list[Line]) -> bool:
    """The 0,1,2,3 of a table's export."""
    tokens = lines[0].tokens() if len(lines) > 1 and lines[0].unusual else []
    counting = any(tokens == [str(first + n) for n in range(len(tokens))] for first in (0, 1))
    return counting and 3 < len(tokens) == len(lines[1].tokens())


def apply_numbers(symbol_grid: SymbolGrid, above: list[Line], below: list[Line]) -> None:
    """Above the grid, one line is the size, in either order; two are the ends, from 0; three are both."""
    sized = any(is_size(line.numbers(), symbol_grid.size) for line in above)
    if len(above) in (1, 3) and len(above[0].numbers()) <= 2:
        take_size(symbol_grid, above[0])
        above = above[1:]
    if below or [len(line.numbers()) for line in above] not in ([], [2, 2]):
        for line in [] if sized else below + above:
            if max(line.numbers()) > max(symbol_grid.size):  # no choice mends a doubt about the grid
                cause = tr("these numbers are neither a row of the grid, its size nor its ends")
                raise Malformed(cause, line.number)
        symbol_grid.doubts.append(unclear_numbers((below or above)[0].number))
        symbol_grid.notes.append(
            tr("only lines {first} to {last}", first=symbol_grid.lines[0], last=symbol_grid.lines[-1])
        )
    elif above:
        pairs = [line.numbers() for line in above]
        symbol_grid.ends, *symbol_grid.other_ends = [
            (Cell(*(n + shift for n in pairs[0][::order])), Cell(*(n + shift for n in pairs[1][::order])))
            for shift in (1, 0)
            for order in (1, -1)
        ]
        if not all(map(symbol_grid.contains, symbol_grid.ends)):
            cause = tr("counted from 0, these ends do not both lie in the grid")
            symbol_grid.doubts.append(Unclear(cause, above[0].number))
