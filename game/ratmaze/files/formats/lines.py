"""Sorting a file's lines into headers, prose, blanks and what may be rows of the maze."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from ratmaze.files.formats.sheet import Malformed
from ratmaze.maze import MAX_SIDE
from ratmaze.play.puzzle import parse_budget, parse_targets
from ratmaze.words import Problem, one_line, tr

SEPARATORS = " \t,;、[]{}()'\"\x1a"
TO_SPACES = str.maketrans(dict.fromkeys(SEPARATORS, " "))
DROP_PLAIN = str.maketrans("", "", "01" + SEPARATORS)
MOST_LINES = 4 * MAX_SIDE  # room for blank lines and comments between the rows

HEADER = re.compile(r"\s*([^\W\d][\w -]{0,40}?)\s*[:：](.*)")
COMMENT = re.compile(r"//.*|/\*.*?(\*/|$)|^\s*```.*")
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|[A-Z]{3,5}[!?])")
DECLARATION = re.compile(r"[^=]*[^\W\d][^=]*=\s*([\w.<> ]+(\[\d*\])*\s*)?(?=[\[{(]|$)")
TYPED_LITERAL = re.compile(r"^ list\[.*=")  # `maze: list[list[int]] = [` is code, not a header
ROW_BREAK = re.compile(r"(?<=[\]})])\s*,?\s*(?=[\[{(])")
QUOTED_ROW = re.compile(r"""[\s\[{(]*(["'])([^"']{2,})\1[\s,;\]})]*""")
REMARK_ON_A_ROW = re.compile(r"[^#]*1[^#]*\s#")
DIGIT_ROW = re.compile(r"[^#\d]*\d[^#]*($|\s#)")
SENTENCE = re.compile(r"[^#]*(?<!\S)#[^#]*")
WORD = re.compile(r"[^\W\d_]{2,}")
MARKERS_SIDE_BY_SIDE = re.compile(r"(?i)s[egft]|[egft]s|ab|ba|me|em")
PUZZLE_HEADERS = {"budget": parse_budget, "targets": parse_targets}


@dataclass
class Line:
    number: int
    text: str
    after_gap: bool = False  # a blank line or prose lies between it and the row before

    @cached_property
    def unusual(self) -> str:
        """What is left without 0, 1 and separators. For a plain row that is nothing, so rules skip it."""
        return self.text.translate(DROP_PLAIN)

    def tokens(self) -> list[str]:
        return self.text.translate(TO_SPACES).split()

    @property
    def blank(self) -> bool:
        return not self.text.strip(SEPARATORS)


@dataclass
class Sorted:
    rows: list[Line] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)
    spaces: list[Line] = field(default_factory=list)  # blank, unless space turns out to be the floor
    header: dict[str, str] = field(default_factory=dict)
    declared: Line | None = None  # the size in `int maze[8][8] =`


def split_lines(text: str) -> list[Line]:
    if text.count("\n") > MOST_LINES or text.count("\r") > 2 * MOST_LINES:
        raise Malformed(tr("a maze can have at most {limit} cells a side", limit=MAX_SIDE))
    return [Line(number, line) for number, line in enumerate(text.splitlines(), 1)]


def sort_lines(text: str) -> Sorted:
    found = Sorted()
    lines = _without_hash_comments([row for line in split_lines(text) for row in _unwrap(line, found)])
    letters = Counter(char for line in lines if line.unusual for char in set(line.unusual) if char.isalpha())
    tiles = set("XxOo") | {char for char, count in letters.items() if count > max(2, len(lines) / 2)}
    header_lines, gap = {}, False
    for line in lines:
        if not found.rows and line.unusual and (header := HEADER.fullmatch(line.text)):
            key, value = header[1].lower(), one_line(header[2])
            if value and key not in found.header:
                found.header[key], header_lines[key] = value, line.number
            if key.partition("-")[0] not in ("title", "note", *PUZZLE_HEADERS):
                found.prose.append(line)
        elif line.blank:
            found.spaces.append(line)
            gap = True
        elif line.unusual and word_in(line, tiles):
            found.prose.append(line)
            gap = True
        else:
            line.after_gap, gap = gap and bool(found.rows), False
            found.rows.append(line)
    _check_puzzle(found.header, header_lines)
    return found


def word_in(line: Line, tiles: set[str] | None = None) -> str | None:
    """A run of different letters that are not the grid's own tiles."""
    for word in WORD.findall(line.text) if any(map(str.isalpha, set(line.unusual))) else ():
        letters = "".join(char for char in word if char not in (tiles or ()))
        if len(set(letters)) > 1 and not MARKERS_SIDE_BY_SIDE.fullmatch(letters):
            return str(word)
    return None


def _unwrap(line: Line, found: Sorted) -> list[Line]:
    """Take a line out of its code: no comment, no declaration, no quotes, and one row to a line."""
    text = line.text
    if line.unusual and (header := HEADER.match(text)) and not TYPED_LITERAL.search(header[2][:200]):
        return [line]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("\ufeff", ""))
    if "#" in line.unusual and (error := SPREADSHEET_ERROR.search(text)):  # a cell, not a comment
        raise Malformed(tr("“{word}” does not belong in a maze", word=error[0]), line.number)
    if "/" in line.unusual or "`" in line.unusual:
        text = COMMENT.sub("", text)
        if not text.strip():
            return []
    if "=" in text[:200] and (declaration := DECLARATION.match(text[:200])):
        if size := re.search(r"\[(\d+)\]\s*\[(\d+)\]", declaration[0]):
            found.declared = Line(line.number, f"{size[1]} {size[2]}")
        text = text[declaration.end() :]
    pieces = (
        ROW_BREAK.split(text, MOST_LINES) if any(text.count(bracket) > 1 for bracket in "]})") else [text]
    )
    if max(map(len, pieces)) > 32 * MAX_SIDE:
        raise Malformed(tr("a maze can have at most {limit} cells a side", limit=MAX_SIDE), line.number)
    if pieces == [line.text] and not ('"' in text or "'" in text):
        return [line]
    return [Line(line.number, row[2] if (row := QUOTED_ROW.fullmatch(piece)) else piece) for piece in pieces]


def _without_hash_comments(lines: list[Line]) -> list[Line]:
    """`#` starts a comment beside a grid of digits. Elsewhere it is a wall, unless it leads a sentence."""
    hashed = {line.number: line for line in lines if "#" in line.unusual and not HEADER.fullmatch(line.text)}
    if not hashed:
        return lines
    wordless = [line for line in hashed.values() if not word_in(line, set("XxOo"))]
    drawn = sum(not REMARK_ON_A_ROW.match(line.text) for line in wordless)
    digit_rows = [line.text.partition("#")[0] for line in lines if DIGIT_ROW.match(line.text)]
    if len(digit_rows) <= drawn or not any("1" in row for row in digit_rows):
        walls = {line.number for line in wordless}
        hashed = {
            number: line
            for number, line in hashed.items()
            if number not in walls and SENTENCE.fullmatch(line.text)
        }
    cut = [
        Line(line.number, line.text.partition("#")[0]) if line.number in hashed else line for line in lines
    ]
    return [line for line in cut if line.number not in hashed or line.text.strip()]


def _check_puzzle(header: dict[str, str], lines: dict[str, int]) -> None:
    present = [key for key in PUZZLE_HEADERS if key in header]
    for key in present:
        try:
            PUZZLE_HEADERS[key](header[key])
        except Problem as problem:
            raise Malformed(str(problem), lines[key]) from None
    if len(present) == 1:
        raise Malformed(tr("a puzzle needs both a budget line and a targets line"), lines[present[0]])
