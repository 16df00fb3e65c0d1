"""A file's numbered lines, and what can be told from one line alone."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from ratmaze.maze.sizes import MAX_SIDE, too_large

SEPARATORS = " \t,;、[]{}()'\"\x1a"
TO_SPACES = str.maketrans(dict.fromkeys(SEPARATORS, " "))
PLAIN = set("01" + SEPARATORS)
DROP_PLAIN = dict.fromkeys(map(ord, PLAIN))
INVISIBLE = re.compile("[\ufeff\u200b-\u200d\u2060\ufe0e\ufe0f]")
LONGEST_ROW = 32 * MAX_SIDE  # characters
MOST_LINES = 4 * MAX_SIDE  # room for blank lines and comments between the rows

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


def is_our_key(key: str) -> bool:
    return key.lower().partition("-")[0] in OUR_KEYS


def split_lines(text: str) -> list[Line]:
    """Full-width digits, commas and spaces become plain ones, except in a header's own words."""
    if text.count("\n") > MOST_LINES or text.count("\r") > 2 * MOST_LINES:
        raise too_large()
    lines = [Line(number, line) for number, line in enumerate(text.splitlines(), 1)]
    for line in (line for line in lines if len(line.text) > LONGEST_ROW and not line.header):
        # Only an array written on one line may be longer, by a row for each of its brackets.
        if len(line.text) > LONGEST_ROW * sum(map(line.text.count, "]}")):
            raise too_large()
    return [
        line
        if line.text.isascii() or line.header
        else Line(line.number, unicodedata.normalize("NFKC", INVISIBLE.sub("", line.text)))
        for line in lines
    ]
