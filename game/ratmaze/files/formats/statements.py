"""What a file states outside its grid: a size, the ends, or which symbol is the wall."""

import re
from itertools import takewhile

from ratmaze.files.formats.faults import Unclear, wrong_size
from ratmaze.files.formats.lines import Line
from ratmaze.files.formats.sheet import Sheet
from ratmaze.maze import Cell
from ratmaze.words import tr

# 10 10, or 10x10, or (0, 0) (9, 9)
NUMBER_LINE = re.compile(r"[\s,;(\[]*\d{1,9}(?:(?:[\s,;()\[\]]+|\s*[x×*]\s*)\d{1,9}){0,3}[\s,;)\]]*")
NAMES_A_SIZE = re.compile(r"(?i)^\s*(size|rows|cols|columns|width|height|行数|列数|大小)\s*[:：=]")
NAMES_AN_END = re.compile(
    r"(?i)(\b(start|entrance|entry|exit|end|goal)\b|[起终]点|[入出]口)\W*\d+\W+\d|\b(s|e|start_?|end_?)[xy]\s*=\s*\d"
)
ZERO_IS_WALL = re.compile(
    r"(?i)\bwalls?\s*[:：=]\s*0|(?<!\d)0\s*(is|means|=|表示|代表|是|为)\s*(a |the )?(wall|墙|障碍)"
)
SAMPLE = 60


def number_lines(lines: list[Line]) -> list[Line]:
    """Up to three leading lines of a few numbers that cannot be rows of the grid that follows."""
    model = lines[min(3, len(lines) - 1)].tokens() or [""]

    def stands_apart(line: Line) -> bool:
        if len(line.text) > 200 or not NUMBER_LINE.fullmatch(line.text):
            return False
        tokens = line.tokens()
        if len(tokens) != len(model):
            return True
        if len(tokens) == 1:
            return len(tokens[0]) != len(model[0])
        large = [token for token in tokens if token not in ("0", "1")]
        recur = any(set(large) & set(other.tokens()) for other in lines[3:SAMPLE] or lines[-1:])
        return len(large) > 1 and not recur

    def is_damaged_row(line: Line) -> bool:
        """Nothing but 0s and 1s, unless they spell the size, is a row that must be reported as wrong."""
        tokens, width = line.tokens(), len(model) if len(model) > 1 else len(model[0])
        glued = max(map(len, tokens)) > 1
        return not "".join(tokens).strip("01") and not (glued and width in line.numbers())

    apart = list(takewhile(stands_apart, lines[: min(3, len(lines) - 1)]))
    return [] if all(map(is_damaged_row, apart)) else apart


def begins_with_column_numbers(lines: list[Line]) -> bool:
    """The 0,1,2,3 of a table's export."""
    tokens = lines[0].tokens() if len(lines) > 1 and lines[0].unusual else []
    counting = any(tokens == [str(first + n) for n in range(len(tokens))] for first in (0, 1))
    return counting and 3 < len(tokens) == len(lines[1].tokens())


def apply_numbers(sheet: Sheet, above: list[Line], below: list[Line]) -> None:
    """Above the grid, one line is the size, in either order; two are the ends, from 0; three are both."""
    if len(above) in (1, 3) and len(size := above[0].numbers()) <= 2:
        _check_size(sheet, [size[0], size[-1]], above[0].number)
        sheet.notes.append(tr("line {line} is the size", line=above[0].number))
        above = above[1:]
    if below or [len(line.numbers()) for line in above] not in ([], [2, 2]):
        sheet.doubts.append(Unclear(tr("it is unclear what these numbers mean"), (below or above)[0].number))
    elif above:
        start, exit = (Cell(row + 1, col + 1) for row, col in map(Line.numbers, above))
        sheet.ends = start, exit
        if not (sheet.contains(start) and sheet.contains(exit)):
            cause = tr("counted from 0, these ends do not both lie in the grid")
            sheet.doubts.append(Unclear(cause, above[0].number))


def is_statement(line: Line) -> bool:
    """Such a line is never kept as a header, since an edit would make it untrue."""
    return any(pattern.search(line.text) for pattern in (NAMES_A_SIZE, NAMES_AN_END, ZERO_IS_WALL))


def heed_prose(sheet: Sheet, prose: list[Line], is_code: bool) -> None:
    """Words are set aside, but not where they would contradict our reading."""
    for line in prose:
        if NAMES_AN_END.search(line.text):
            cause = tr("this line may name the ends, but not how it counts rows and columns")
            sheet.doubts.append(Unclear(cause, line.number))
        if ZERO_IS_WALL.search(line.text):
            sheet.doubts.append(
                Unclear(tr("this line says that 0 is the wall"), line.number, about_walls=True)
            )
    sizes = [line for line in prose if NAMES_A_SIZE.match(line.text) and not is_code]
    if len(stated := [number for line in sizes for number in line.numbers()]) == 2:
        _check_size(sheet, stated, sizes[0].number)


def _check_size(sheet: Sheet, stated: list[int], line: int) -> None:
    if sorted(stated) != sorted(sheet.size):
        raise wrong_size(stated, sheet.size, line)
