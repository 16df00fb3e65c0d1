"""Our own levels and packs. They begin with a `format:` line, and nothing in them is guessed."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from ratmaze.files.readers.faults import Choices, Malformed, unknown_version, wrong_width
from ratmaze.files.readers.interpret import END_NAMES
from ratmaze.files.readers.lines import OUR_KEYS, Line, is_our_key, split_lines
from ratmaze.i18n import Problem, one_line, tr
from ratmaze.maze.grid import Cell, Grid, Maze, check_size
from ratmaze.maze.level import (
    FORMAT,
    LONGEST_NAME,
    MOST_GHOSTS,
    MOST_LEVELS,
    PACK_FORMAT,
    Level,
    Pack,
    PackedLevel,
)
from ratmaze.maze.rules import check_limits
from ratmaze.maze.tiles import OPEN, TILE_NUMBERS
from ratmaze.outwit.headers import Goal, goal_in, parse_budget, parse_targets, unread_twists

# A chat puts the sender's name before the first line. After one of our own keys it is only a title or a note.
WORDS_BEFORE = rf"(?![ \t\ufeff]*(?:{'|'.join(OUR_KEYS)})\b)[^\r\n]{{1,200}}?(?=format\W+ratmaze +\d)"
SIGNATURE = re.compile(rf'(?im)(?:^|\r)(?:[\s\ufeff"]*|{WORDS_BEFORE})format\s*[:：]\s*(ratmaze\b[^\r\n]*)')
HEAD = 1 << 16  # characters, among which the signature must stand
PUZZLE_HEADERS = ("budget", "targets")
ENDS = "SE"
TO_TILES = str.maketrans(
    {symbol: chr(number) for symbol, number in TILE_NUMBERS.items()} | dict.fromkeys(ENDS, chr(OPEN))
)
DROP_SYMBOLS = dict.fromkeys(TO_TILES)

PACK_SIGNATURE = re.compile(r"(?i)format *[:：] *(ratmaze +pack\b[^\r\n]*)")
NAME = re.compile(r"(?im)^[ \t]*pack *[:：](.*)")
MARK = re.compile(r"(?m)^[ \t]*=== *(\w*)")
LEVEL = re.compile(r" *(\d{1,9}) of (\d{1,9}), *(\d{1,9})x(\d{1,9})\s*")


def is_strict(text: str) -> bool:
    return bool(SIGNATURE.search(text[:HEAD]))


def read_strict(text: str, choices: Choices) -> Level:
    header, rows = _header_and_rows(split_lines(text))
    if choices.walls not in (None, "1"):
        raise Malformed(tr("in this format the wall is always 1"))
    symbols = [_symbols(line) for line in rows]
    check_size(len(symbols), len(symbols[0]) if symbols else 0)
    for line, row in zip(rows, symbols, strict=True):
        if len(row) != len(symbols[0]):
            raise wrong_width(len(symbols[0]), len(row), line.number)
    tiles = b"".join(row.translate(TO_TILES).encode("ascii") for row in symbols)
    matrix = np.frombuffer(tiles, np.uint8).reshape(len(rows), -1)
    marked = [_marked(marker, rows, symbols) for marker in ENDS]
    maze = Maze.of(matrix, *_ends(matrix, marked, choices))
    check_limits(maze)
    return Level(maze, header)


def _header_and_rows(lines: list[Line]) -> tuple[dict[str, str], list[Line]]:
    header: dict[str, str] = {}
    rows: list[Line] = []
    header_lines = {}
    for line in (line for line in lines if line.text.strip(" \t\x1a")):
        if not rows and (signature := SIGNATURE.match(line.text)):
            if signature[1].lower().split() != FORMAT.split():
                raise unknown_version(FORMAT, signature[1], line.number)
        elif not rows and (found := line.header):
            key = found[1].lower() if is_our_key(found[1]) else found[1]
            if key in header:
                raise Malformed(tr("“{key}” is given twice", key=key), line.number)
            if value := one_line(found[2]):
                header[key], header_lines[key] = value, line.number
        else:
            rows.append(line)
    check_puzzle(header, header_lines)
    if gap := next((later for row, later in pairwise(rows) if later.number > row.number + 1), None):
        raise Malformed(tr("there is a blank line between the rows"), gap.number - 1)
    return header, rows


def check_puzzle(header: dict[str, str], lines: dict[str, int]) -> None:
    present = [key for key in PUZZLE_HEADERS if key in header]
    for key in present:
        try:
            if key == "budget":
                parse_budget(header[key])
            else:
                parse_targets(header[key], may_fall=goal_in(header) is not Goal.MOST)
        except Problem as problem:
            for twist, reason in unread_twists(header).items():
                if key == "targets" and twist.lower() == "goal":  # they may suit the goal that was meant
                    raise Malformed(reason, lines[twist]) from None
            raise Malformed(str(problem), lines[key]) from None
    if len(present) == 1:
        raise Malformed(tr("a puzzle needs both a budget line and a targets line"), lines[present[0]])


def _symbols(line: Line) -> str:
    cells = line.text.split()
    row = "".join(cells)
    if len(row) != len(cells) or row.translate(DROP_SYMBOLS):
        word = next(cell for cell in cells if cell not in TILE_NUMBERS and cell not in list(ENDS))
        cause = tr(
            "“{word}” is no tile; write one of {symbols} for each cell, with spaces between",
            word=word[:20],
            symbols=" ".join([*ENDS, *TILE_NUMBERS]),
        )
        raise Malformed(cause, line.number)
    return row


def _marked(marker: str, lines: list[Line], rows: list[str]) -> Cell | None:
    found = None
    for number, row in enumerate(rows):
        if row.count(marker) + bool(found) > 1:
            raise Malformed(tr("there is a second {marker}", marker=marker), lines[number].number)
        if marker in row:
            found = Cell(number + 1, row.index(marker) + 1)
    return found


def _ends(matrix: Grid, marked: list[Cell | None], choices: Choices) -> list[Cell]:
    """As chosen, else as marked, else the corners if neither is marked."""
    if len(choices.exits) > 1:
        raise Malformed(tr("in this format there can be only one exit"))
    usual = marked if any(marked) else [Cell(1, 1), Cell(*matrix.shape)]
    ends = []
    for name, marker, chosen, stated in zip(
        END_NAMES, ENDS, (choices.start, choices.exit), usual, strict=True
    ):
        if not (end := chosen or stated):
            raise Malformed(tr("there is no {marker} to mark {end}", marker=marker, end=tr(name)))
        inside = 1 <= end.row <= matrix.shape[0] and 1 <= end.col <= matrix.shape[1]
        if not inside or matrix[end.row - 1, end.col - 1] != OPEN:
            raise Malformed(
                tr("{end} {cell} is not on plain floor", end=tr(name), cell=end.label(choices.origin))
            )
        ends.append(end)
    if ends[0] == ends[1]:
        raise Malformed(tr("the entrance and the exit are the same cell"))
    return ends[::-1] if choices.swap_ends else ends


class PackSection(NamedTuple):
    kind: str  # the word after ===
    text: str  # from that word to the next ===
    line: int


def is_pack(text: str) -> bool:
    """After other words the signature may be a level's title, so a pack's first mark must follow it."""
    head = text[:HEAD].replace("\r", "\n").replace("\xa0", " ")
    return any(
        not head[: found.start()].rpartition("\n")[2].strip(" \t\ufeff") or MARK.search(head, found.end())
        for found in PACK_SIGNATURE.finditer(head)
    )


def parse_packs(text: str) -> list[Pack]:
    """Words before, between and after the packs do no harm, but a level outside any pack is a fault."""
    sections = _sections(text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))
    packs, outside = [], next(sections)
    for section in sections:
        if _is_head(outside) or LEVEL.fullmatch(section.text.partition("\n")[0]):
            name = _name(outside)
            levels, section = _levels(chain([section], sections))
            packs.append(Pack(name, levels))
        outside = section
    if not packs or _is_head(outside):
        _name(outside)
        raise Malformed(tr("it is cut short, so ask for it again"))
    return packs


def _sections(text: str) -> Iterator[PackSection]:
    """The first is what stands before any mark."""
    kind, start, line = "", 0, 1
    for mark in MARK.finditer(text):
        yield PackSection(kind, text[start : mark.start()], line)
        line += text.count("\n", start, mark.end())
        kind, start = mark[1], mark.end()
    yield PackSection(kind, text[start:], line)


def _is_head(section: PackSection) -> bool:
    return bool(PACK_SIGNATURE.search(section.text) and NAME.search(section.text))


def _name(head: PackSection) -> str:
    """The signature is the last above the name, since words before it, or the name, may mention one."""
    names = [found.start() for found in NAME.finditer(head.text)]
    if not (signatures := list(PACK_SIGNATURE.finditer(head.text, 0, max(names, default=len(head.text))))):
        raise Malformed(tr("the line “{line}” is missing", line=f"format: {PACK_FORMAT}"), head.line)
    given, start = signatures[-1][1].strip(), signatures[-1].start()
    line = head.line + head.text.count("\n", 0, start)
    if given.lower().split() != PACK_FORMAT.split():
        raise unknown_version(PACK_FORMAT, given, line)
    found = NAME.search(head.text, start, start + HEAD)
    if not (name := one_line(found[1])[:LONGEST_NAME].strip() if found else ""):
        raise Malformed(tr("the line “{line}” is missing", line="pack: …"), line + 1)
    return name


def _levels(sections: Iterator[PackSection]) -> tuple[tuple[PackedLevel, ...], PackSection]:
    """And the section that ends them."""
    parts: list[tuple[PackSection, list[str]]] = []
    for section in sections:
        if section.kind == "level":
            if len(parts) == MOST_LEVELS:
                raise Malformed(tr("a pack holds at most {most} levels", most=MOST_LEVELS), section.line)
            parts.append((section, []))
        elif section.kind == "ghost" and parts and len(parts[-1][1]) < MOST_GHOSTS:
            parts[-1][1].append(section.text.strip())
        elif section.kind == "end" and parts:
            levels = tuple(
                PackedLevel(_level(part, number, len(parts)), tuple(ghosts))
                for number, (part, ghosts) in enumerate(parts, 1)
            )
            return levels, section
        else:
            raise Malformed(
                tr("“{mark}” does not belong here", mark=f"=== {section.kind[:20]}"), section.line
            )
    raise Malformed(tr("it is cut short, so ask for it again"))


def _level(section: PackSection, number: int, total: int) -> Level:
    title, _, text = section.text.partition("\n")
    stated = LEVEL.fullmatch(title)
    if not stated or (int(stated[1]), int(stated[2])) != (number, total):
        cause = tr("a level is missing, or this is not level {number} of {total}", number=number, total=total)
        raise Malformed(cause, section.line)
    try:
        level = read_strict(text, Choices())
    except Problem as problem:
        within = problem.line if isinstance(problem, Malformed) else None
        raise Malformed(str(problem), section.line + (within or 0)) from None
    if (level.maze.rows, level.maze.cols) != (int(stated[3]), int(stated[4])):
        size = f"{level.maze.rows}x{level.maze.cols}"
        raise Malformed(tr("this level is {size}, which is not its stated size", size=size), section.line)
    return level
