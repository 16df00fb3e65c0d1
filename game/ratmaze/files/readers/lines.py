"""A file's numbered lines, and what can be told from one line alone."""

import re
import sys
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from ratmaze.files.readers.faults import too_much_text
from ratmaze.maze.sizes import MAX_SIDE, too_large

SEPARATORS = " \t,;、[]{}()'\"\x1a"
TO_SPACES = str.maketrans(dict.fromkeys(SEPARATORS + "\n", " "))
PLAIN = set("01" + SEPARATORS)
DROP_PLAIN = dict.fromkeys(map(ord, PLAIN))
INVISIBLE = re.compile("[\ufeff\u200b-\u200d\u2060\ufe0e\ufe0f]")
LONGEST_ROW = 32 * MAX_SIDE  # characters
LONGEST_HEADER = 1 << 21
SAMPLE = 60  # rows that are enough to tell how a file writes its cells
MOST_LINES = 4 * MAX_SIDE  # room for blank lines and comments between the rows
MOST_ROOM = 140 << 20  # bytes for all the lines; one emoji makes each character of its line take four

LINE_END = re.compile("\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]")
HEADER = re.compile(r"\s*([^\W\d][\w -]{0,40}?)\s*[:：](.*)")  # title: Mine
OUR_KEYS = ("title", "note", "author", "world", "fog", "budget", "targets", "solver", "directions")
ANNOTATION = re.compile(r" list\[.*=")  # maze: list[list[int]] = [
WORD = re.compile(r"[^\W\d_]{2,}|[\u4e00-\u9fff]")  # Maze, 关
MARKERS_SIDE_BY_SIDE = re.compile(r"(?i)s[egft]|[egft]s|ab|ba|me|em")  # the SE of #SE#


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


def merged(lines: list[Line], more: list[Line]) -> list[Line]:
    return sorted(lines + more, key=lambda line: line.number)


def between(rows: list[Line], others: list[Line]) -> list[Line]:
    """Those of the others that stand below the first row and above the last."""
    return [line for line in others if rows[0].number < line.number < rows[-1].number]


def is_our_key(key: str) -> bool:
    return key.lower().partition("-")[0] in OUR_KEYS


def split_lines(text: str) -> list[Line]:
    """Full-width digits, commas and spaces become plain ones, except in a header's own words."""
    lines: list[Line] = []
    room = MOST_ROOM
    for number, written in enumerate(_each_line(text), 1):
        line = Line(number, written)
        # Only a header may be longer, or an array written on one line, by a row for each of its brackets.
        is_long = len(written) > LONGEST_ROW and not line.header
        if number > MOST_LINES + 1 or (
            is_long and len(written) > LONGEST_ROW * sum(map(written.count, "]}"))
        ):
            raise too_large()
        if len(written) > LONGEST_HEADER and line.header:
            raise too_much_text()
        if not written.isascii() and not line.header:
            line = Line(number, unicodedata.normalize("NFKC", INVISIBLE.sub("", written)))
        if (room := room - sys.getsizeof(line.text)) < 0:
            raise too_much_text()
        lines.append(line)
    return lines


def _each_line(text: str) -> Iterator[str]:
    """A piece at a time, so that a file with too many lines is refused before they fill the memory."""
    start = 0
    while start < len(text):
        found = LINE_END.search(text, start + LONGEST_ROW)
        end = found.end() if found else len(text)
        yield from text[start:end].splitlines()
        start = end
