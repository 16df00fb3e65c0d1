"""A maze in JSON: an array of rows, alone or among other keys."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ratmaze.files.readers.classify import SortedLines
from ratmaze.files.readers.faults import Malformed, chosen_maze
from ratmaze.files.readers.lines import Line
from ratmaze.files.readers.literals import LIKELY_NAME, is_directions, spaced_cells
from ratmaze.files.readers.statements import NAMES_AN_END
from ratmaze.i18n import tr
from ratmaze.maze.sizes import MAX_SIDE, too_large

DIGITS = b"0123456789".ljust(256)
MOST_OBJECTS = 3_000_000  # more would fill the memory, so the text is then read as code, row by row
NO_LINE = 0  # the parser does not say where a value stood


def sort_json(text: str, maze_number: int) -> SortedLines | None:
    """None unless the text is JSON with rows in it. The other keys are prose, to be heeded like any."""
    if not re.match(r"\s*[\[{]", text) or _objects_in(text) > MOST_OBJECTS:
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
    return SortedLines([Line(NO_LINE, row) for row in _row_texts(table)], prose, arrays=len(tables))


def _objects_in(text: str) -> int:
    """About how many values would each take room of their own. Small numbers and characters are shared."""
    strings = text.count('"') // 2
    if strings > MOST_OBJECTS:
        strings -= sum(text.count(f'"{symbol}"') for symbol in "01#. ")
    large_numbers = sum(1 for _ in islice(re.finditer(r"[1-9][0-9][0-9]", text), MOST_OBJECTS + 1))
    return strings + large_numbers + sum(map(text.count, "[{")) + text.count(".") - text.count('"."')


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
    with suppress(TypeError, ValueError):  # rows of digits need no splitting, which a large maze gains by
        rows = [bytes(row).translate(DIGITS) for row in table]
        if not isinstance(table[0][0], bool) and all(map(bytes.isdigit, rows)):
            return [row.decode() for row in rows]
    return [row if isinstance(row, str) else spaced_cells(_written(row)) for row in table]


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
