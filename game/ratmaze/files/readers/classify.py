"""Sorting a file's lines into headers, prose, blanks and what may be rows of the maze."""

from collections import Counter

from ratmaze.files.readers.arrays import find_literal
from ratmaze.files.readers.lines import (
    LONGEST_ROW,
    Line,
    SortedLines,
    is_our_key,
    merged,
    split_comments,
    split_lines,
)
from ratmaze.files.readers.own_format import check_puzzle
from ratmaze.files.readers.statements import is_statement
from ratmaze.i18n import one_line
from ratmaze.maze.grid import too_large
from ratmaze.maze.level import WALL_LINE
from ratmaze.outwit.headers import is_twist


def sort_lines(text: str, number: int) -> SortedLines:
    lines, comments = split_comments(split_lines(text))
    literal = find_literal(lines, number)
    found = _sort_plain(literal.rest if literal else lines)
    # Brackets round a start and an exit must not outrank the plain grid beneath them.
    if literal and _size(literal.rows) <= _size(found.rows) / 2:
        found = _sort_plain(lines)
    elif literal:
        numbers = [line for line in found.rows if line.text.replace(" ", "").isdecimal()]
        found.rows = merged(numbers, literal.rows)
        found.code = [line for line in literal.rest + literal.beside if not _is_our_header(line)]
        found.prose, found.blanks, found.arrays = [], [], literal.count
    found.comments = comments
    if any(len(line.text) > LONGEST_ROW and not line.header for line in found.rows + found.prose):
        raise too_large()
    return found


def _is_our_header(line: Line) -> bool:
    return bool(line.header and is_our_key(line.header[1]))


def _size(rows: list[Line]) -> int:
    return sum(len(line.text) for line in rows if not set(line.text) & set("[]{}="))


def _sort_plain(lines: list[Line]) -> SortedLines:
    found, header_lines = SortedLines(), {}
    letters = Counter(char for line in lines if line.unusual for char in set(line.unusual) if char.isalpha())
    common = {char for char, count in letters.items() if count > max(2, len(lines) / 2)}
    tiles = set("XxOo") | (common if len(common) <= 4 else set())  # more than a few are words on every line
    for line in lines:
        if not found.rows and line.text.strip().lower() == WALL_LINE:
            found.has_wall_line = True
        elif not found.rows and (header := line.header):
            ours = is_our_key(header[1])
            key, value = header[1].lower() if ours else header[1], one_line(header[2])
            if value and key not in found.header and (ours or is_twist(key, value) or not is_statement(line)):
                found.header[key], header_lines[key] = value, line.number
            if not ours:
                found.prose.append(line)
        elif line.blank:
            found.blanks.append(line)
        elif line.word(tiles) or ("=" in line.unusual and any(map(str.isalpha, line.unusual))):
            found.prose.append(line)
        else:
            found.rows.append(line)
    check_puzzle(found.header, header_lines)
    if "budget" in found.header:  # only in a puzzle do these lines mean anything
        heeded = {header_lines[key] for key, value in found.header.items() if is_twist(key, value)}
        found.prose = [line for line in found.prose if line.number not in heeded]
    return found
