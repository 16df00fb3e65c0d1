"""A file's numbered lines, what can be told from one line alone, and which are comments."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from ratmaze.files.readers.faults import Malformed, stray
from ratmaze.files.readers.symbol_grid import WALL_SYMBOLS
from ratmaze.i18n import tr
from ratmaze.maze.grid import MAX_SIDE, too_large

SEPARATORS = " \t,;、[]{}()'\"\x1a"
TO_SPACES = str.maketrans(dict.fromkeys(SEPARATORS + "\n", " "))
PLAIN = set("01" + SEPARATORS)
DROP_PLAIN = dict.fromkeys(map(ord, PLAIN))
INVISIBLE = re.compile("[\ufeff\u200b-\u200d\u2060\ufe0e\ufe0f]")
LONGEST_ROW = 32 * MAX_SIDE  # characters
LONGEST_HEADER = 1 << 21
SAMPLE = 60  # rows that are enough to tell how a file writes its cells
MOST_LINES = 4 * MAX_SIDE  # room for blank lines and comments between the rows
LINE_ENDS = "\n\v\f\r\x1c\x1d\x1e\x85\u2028\u2029"  # all that `splitlines` knows

HEADER = re.compile(r"\s*([^\W\d][\w -]{0,40}?)\s*[:：](.*)")  # title: Mine
OUR_KEYS = ("title", "note", "author", "world", "fog", "budget", "targets", "solver", "directions")
ANNOTATION = re.compile(r" list\[.*=")  # maze: list[list[int]] = [
WORD = re.compile(r"[^\W\d_]{2,}|[\u4e00-\u9fff]")  # Maze, 关
MARKERS_SIDE_BY_SIDE = re.compile(r"(?i)s[egft]|[egft]s|ab|ba|me|em")  # the SE of #SE#

COMMENT = re.compile(r"//.*|/\*.*?\*/|^\s*```.*")  # also a Markdown fence
OPENING = "/*"
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|[A-Z]{3,5}[!?])")  # a cell gone wrong, not a comment
DIGIT_ROW = re.compile(r"[^#\d]*\d[^#]*($|\s#)")  # 0 1 0  # perhaps with a remark
SENTENCE = re.compile(r"[^#]*(?<!\S)#[^#]*")  # has one #, which follows a space or nothing
RULE = re.compile(r"\s*([-=*_~])\1{2,}\s*")  # ------


@dataclass
class Line:
    number: int
    text: str

    @cached_property
    def unusual(self) -> str:
        """Each character but 0, 1 and separators, once. A plain row has none, so rules skip it."""
        return "".join(set(self.text.translate(DROP_PLAIN) if self.text.isascii() else self.text) - PLAIN)

    @property
    def blank(self) -> bool:
        return not self.text.strip(SEPARATORS)

    @property
    def header(self) -> re.Match[str] | None:
        """After one of our own keys comes a person's text, however much it looks like code."""
        found = HEADER.fullmatch(self.text) if self.unusual else None
        return found if found and (is_our_key(found[1]) or not ANNOTATION.match(found[2])) else None

    def tokens(self) -> list[str]:
        return self.text.translate(TO_SPACES).split()

    def numbers(self) -> list[int]:
        return [int(number) for number in re.findall(r"\d{1,9}", self.text)]

    def word(self, tiles: Collection[str] = "XxOo") -> str | None:
        """Chinese, or a run of different letters, that is not made of the grid's own tiles."""
        if any(map(str.isalpha, self.unusual)):
            for word in (found[0] for found in WORD.finditer(self.text)):
                letters = "".join(char for char in word if char not in tiles)
                if not letters.isascii() or (
                    len(set(letters)) > 1 and not MARKERS_SIDE_BY_SIDE.fullmatch(letters)
                ):
                    return word
        return None


@dataclass
class SortedLines:
    rows: list[Line] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)
    comments: list[Line] = field(default_factory=list)
    code: list[Line] = field(default_factory=list)  # all that stands round an array
    blanks: list[Line] = field(default_factory=list)
    header: dict[str, str] = field(default_factory=dict)
    has_wall_line: bool = False
    arrays: int = 0  # if the rows came out of code, how many arrays there were to choose from


def merged(lines: list[Line], more: list[Line]) -> list[Line]:
    return sorted(lines + more, key=lambda line: line.number)


def between(rows: list[Line], others: list[Line]) -> list[Line]:
    """Those of the others that stand below the first row and above the last."""
    return [line for line in others if rows[0].number < line.number < rows[-1].number]


def is_our_key(key: str) -> bool:
    return key.lower().partition("-")[0] in OUR_KEYS


def split_lines(text: str) -> list[Line]:
    """Full-width digits, commas and spaces become plain ones, except in a header's own words."""
    if sum(map(text.count, LINE_ENDS)) - text.count("\r\n") > MOST_LINES + 1:
        raise too_large()  # before the lines fill the memory
    lines = []
    for number, written in enumerate(text.splitlines(), 1):
        line = Line(number, written)
        # Only a header may be longer, or an array written on one line, by a row for each of its brackets.
        longest = LONGEST_ROW * max(1, written.count("]") + written.count("}"))
        if len(written) > longest and not line.header:
            raise too_large()
        if len(written) > LONGEST_HEADER and line.header:
            raise Malformed(tr("it holds too much text to read"))
        if not written.isascii() and not line.header:
            line = Line(number, unicodedata.normalize("NFKC", INVISIBLE.sub("", written)))
        lines.append(line)
    return lines


def split_comments(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines without their comments, and the comments. Beside digits, `#` and rules always make one."""
    lines, comments = _split_slash_comments(lines)
    marked = [
        line for line in lines if ("#" in line.unusual or RULE.fullmatch(line.text)) and not line.header
    ]
    for line in marked:
        if error := SPREADSHEET_ERROR.search(line.text):
            raise stray(error[0], line.number)
    if marked and not _mostly_digits(lines, marked):
        rows = [line.text.strip() for line in lines if not (line.word() or RULE.fullmatch(line.text))]
        marked = [line for line in marked if _is_apart_from(rows[:SAMPLE], line)]
    kept = {line.number: RULE.sub("", line.text.partition("#")[0]) for line in marked}
    cut = [Line(line.number, line.text.removeprefix(kept[line.number])) for line in marked]
    return [
        Line(line.number, kept[line.number]) if line.number in kept else line
        for line in lines
        if kept.get(line.number, "whole").strip()
    ], merged(comments, cut)


def _is_apart_from(rows: list[str], line: Line) -> bool:
    """Otherwise they belong to the drawing, unless they lead a sentence, or fit nothing in its rows."""
    if not (rule := RULE.fullmatch(line.text)):
        return bool(line.word() and SENTENCE.fullmatch(line.text))
    fits = any(rule[1] in row or len(row) == len(line.text.strip()) for row in rows)
    return not fits and not set(WALL_SYMBOLS).isdisjoint("".join(rows))


def _mostly_digits(lines: list[Line], marked: list[Line]) -> bool:
    digit_rows = [
        line.text.partition("#")[0] for line in lines if DIGIT_ROW.match(line.text) and not line.header
    ]
    drawn = [line for line in marked if not line.word() and "1" not in line.text.partition("#")[0]]
    return len(digit_rows) > len(drawn) and any("1" in row for row in digit_rows)


def _split_slash_comments(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    kept, comments, inside = [], [], False
    for line in lines:
        if not inside and (line.header or not ("/" in line.unusual or "`" in line.unusual)):
            kept.append(line)
            continue
        whole = OPENING + line.text if inside else line.text
        text, opened, unclosed = COMMENT.sub("", whole).partition(OPENING)
        inside = bool(opened)
        if words := " ".join([*COMMENT.findall(whole), unclosed]).strip():
            comments.append(Line(line.number, words))
        if text.strip():
            kept.append(Line(line.number, text))
    return kept, comments
