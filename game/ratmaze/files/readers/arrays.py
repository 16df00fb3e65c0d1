"""Finding the maze in JSON, or in pasted code: an array literal in C, C++, Java, Python or MATLAB."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate, islice
from typing import Any

from ratmaze.files.readers.faults import Malformed, chosen_maze, wrong_size
from ratmaze.files.readers.lines import MOST_LINES, TO_SPACES, Line, SortedLines
from ratmaze.files.readers.statements import NAMES_AN_END
from ratmaze.i18n import tr
from ratmaze.maze.grid import MAX_SIDE, too_large

BRACKET = re.compile(r"[\[\]{}()]")
STRING = re.compile(r"""(["'])(.*?)\1""")
FLAT_ROW = re.compile(r"[^;\n]*[^;\s][^;\n]*")
DIMENSIONS = re.compile(r"\[(\w*)\]\s*\[(\w*)\]\s*=?\s*$")  # the end of: int maze[8][N] =
LIKELY_NAME = re.compile(r"(?i)(maze|map|grid|mg|迷宫)[^;\n]*\s*$")
SPELLINGS = {"' '": "□", '" "': "□", "True": "T", "False": "F", "true": "T", "false": "F"}

Rows = list[tuple[int, str]]  # where each row begins in the code, and its text

DIGITS = b"0123456789".ljust(256)
MOST_BRACKETS = 3_000_000  # more lists would fill the memory
NO_LINE = 0  # the parser does not say where a value stood


@dataclass
class Group:
    """The span between a bracket and its partner."""

    start: int
    end: int = 0
    inner: list["Group"] = field(default_factory=list)


@dataclass
class Literal:
    rows: list[Line]
    rest: list[Line]  # the lines around it
    beside: list[Line]  # what stands before and after it on its own lines
    count: int  # how many of the arrays could be mazes


def find_literal(lines: list[Line], number: int) -> Literal | None:
    """Of several arrays, those named like a maze count first, and a table of directions never."""
    if not any(bracket in line.text for line in lines for bracket in "[{("):
        return None
    texts = ["" if line.header else line.text for line in lines]
    code, starts = "\n".join(texts), [0, *accumulate(len(text) + 1 for text in texts)]

    def line_at(position: int) -> int:
        return lines[bisect_right(starts, position) - 1].number

    tables = [found for group in _groups(code) for found in _tables(code, group)]
    tables = [(group, rows) for group, rows in tables if not is_directions([text for _, text in rows])]
    tables = [(group, rows) for group, rows in tables if len(rows) > 1 or len(tables) == 1]
    if not tables:
        return None
    tables.sort(key=lambda table: not LIKELY_NAME.search(_lead_in(code, table[0])))
    group, rows = tables[min(number, len(tables)) - 1]  # the brackets may yet prove to hold no maze
    first, last = line_at(group.start), line_at(group.end)
    rest = [line for line in lines if not first <= line.number <= last]
    found = [Line(line_at(position), text) for position, text in rows]
    _check_dimensions(_lead_in(code, group), found, first)
    before, after = code[: group.start].rpartition("\n")[2], code[group.end :].partition("\n")[0]
    return Literal(found, rest, [Line(first, before), Line(last, after)], len(tables))


def _groups(code: str) -> list[Group]:
    """The outermost groups; none if the brackets do not pair up, or are too many to be a maze."""
    open_groups = [Group(0)]
    for count, bracket in enumerate(BRACKET.finditer(code)):
        if bracket[0] in "[{(":
            open_groups[-1].inner.append(Group(bracket.end()))
            open_groups.append(open_groups[-1].inner[-1])
        else:
            open_groups.pop().end = bracket.start()
        if not 0 < len(open_groups) < 50 or count > 4 * MOST_LINES:
            return []
    return open_groups[0].inner if len(open_groups) == 1 else []


def _tables(code: str, group: Group) -> Iterator[tuple[Group, Rows]]:
    edges = [group.start, *(edge for row in group.inner for edge in (row.start - 1, row.end + 1)), group.end]
    if not group.inner:
        if rows := _flat_rows(code, group):
            yield group, rows
    elif any(row.inner for row in group.inner):
        for inner in group.inner:
            yield from _tables(code, inner)
    elif not any(code[start:end].strip(", \t\n") for start, end in zip(edges[::2], edges[1::2], strict=True)):
        nested = list(_tables(code, group.inner[0])) if len(group.inner) == 1 else []
        yield from nested or [
            (group, [(row.start, spaced_cells(code[row.start : row.end])) for row in group.inner])
        ]


def _flat_rows(code: str, group: Group) -> Rows:
    """One pair of brackets can hold rows too: as strings, by a declared width, by `;` or by lines."""
    span = code, group.start, group.end
    if any(len(string[2]) > 1 for string in STRING.finditer(*span)):
        strings = [(string.start(), string[2]) for string in islice(STRING.finditer(*span), MOST_LINES)]
        return strings if len(strings) > 1 else []
    rows = [(row.start(), spaced_cells(row[0])) for row in islice(FLAT_ROW.finditer(*span), MOST_LINES)]
    count = sum(row.count(" ") + 1 for _, row in rows if row)
    declared = DIMENSIONS.search(_lead_in(code, group))
    height, width = (
        (int(side) if side.isdecimal() else 0 for side in declared.groups()) if declared else (0, 0)
    )
    if 0 < width < count and (height * width == count or code.find("\n", rows[0][0], rows[-1][0]) < 0):
        cells = " ".join(row for _, row in rows).split()
        return [(group.start, " ".join(cells[at : at + width])) for at in range(0, count, width)[:MOST_LINES]]
    if len(rows) == 1 and declared and count > 1:
        raise Malformed(tr("the array is one long line, and nothing says how wide its rows are"))
    return rows if len(rows) > 1 and not any(Line(0, row).word() for _, row in rows[:1]) else []


def spaced_cells(text: str) -> str:
    for spelling, symbol in SPELLINGS.items():
        text = text.replace(spelling, symbol)
    return " ".join(text.translate(TO_SPACES).split())


def _lead_in(code: str, group: Group) -> str:
    return code[max(0, group.start - 120) : group.start - 1]


def is_directions(rows: list[str]) -> bool:
    """Such as {{0,1},{1,0},{0,-1},{-1,0}}."""
    return len(rows) <= 9 and all(len(row) < 12 for row in rows) and any("-1" in row for row in rows)


def _check_dimensions(lead_in: str, rows: list[Line], line: int) -> None:
    """An array may be roomier both ways, or have room for a string's end. Else a row is missing."""
    declared = DIMENSIONS.search(lead_in)
    if declared and declared[1].isdecimal() and declared[2].isdecimal():
        stated, tokens = [int(declared[1]), int(declared[2])], rows[0].tokens()
        strings = " ".join(tokens) != rows[0].text or len(tokens) == 1
        height, width = len(rows), len(rows[0].text if strings else tokens)
        roomier = stated[1] > width and (stated[0] > height or (strings and stated[0] == height))
        if stated != [height, width] and not roomier:
            raise wrong_size(stated, (height, width), line)


def sort_json(text: str, maze_number: int) -> SortedLines | None:
    """None unless the text is JSON with rows in it. The other keys are prose, to be heeded like any."""
    if not re.match(r"\s*[\[{]", text) or text.count("[") + text.count("{") > MOST_BRACKETS:
        return None
    try:
        entries = list(_entries("", json.loads(text)))
    except (ValueError, RecursionError):
        return None
    tables = [(key, value) for key, value in entries if _is_table(value)]
    if not tables:
        return None
    table = chosen_maze(sorted(tables, key=lambda table: not LIKELY_NAME.search(table[0])), maze_number)[1]
    if max(len(table), *map(len, table)) > MAX_SIDE:
        raise too_large()
    for number, row in enumerate(table, 1):
        if isinstance(row, list) and len(row) != len(table[0]):
            sizes = {"row": number, "count": len(row), "width": len(table[0])}
            raise Malformed(
                tr("row {row} of the array has {count} cells, but the first has {width}", **sizes)
            )
    prose = [
        Line(NO_LINE, f'"{key}": {_written(value)}') for key, value in entries if key and value is not table
    ]
    rows = [Line(NO_LINE, row) for row in _row_texts(table)]
    return SortedLines(rows, prose, arrays=len(tables))


def _entries(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Every value with its key. An object that may be an end is also given whole."""
    if isinstance(value, dict):
        if NAMES_AN_END.match(f'"{key}": {{'):
            yield key, value
        for inner_key, inner in value.items():
            yield from _entries(inner_key, inner)
    elif isinstance(value, list) and any(isinstance(inner, dict) or _is_table(inner) for inner in value[:2]):
        for inner in value:
            yield from _entries(key, inner)
    else:
        yield key, value


def _is_table(value: Any) -> bool:
    """Two or more strings that are not sentences, or lists of single cells."""
    if not isinstance(value, list) or len(value) < 2:
        return False
    if all(isinstance(row, str) for row in value):
        return max(map(len, value)) > 1 and not Line(NO_LINE, value[0]).word()
    flat = all(isinstance(row, list) and row and not isinstance(row[0], list | dict) for row in value)
    return flat and not is_directions([spaced_cells(_written(row[:12])) for row in value[:10]])


def _row_texts(table: list[Any]) -> list[str]:
    """Digits go side by side, or a row such as 3 0 2 could be taken for a line of numbers."""
    with suppress(TypeError, ValueError):
        rows = [bytes(row).translate(DIGITS) for row in table]
        if not isinstance(table[0][0], bool) and all(map(bytes.isdigit, rows)):
            return [row.decode() for row in rows]
    return [row if isinstance(row, str) else spaced_cells(_written(row)) for row in table]


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
