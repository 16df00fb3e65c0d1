"""Floor that is not written as a symbol of its own: blank cells, and two spaces beside wide squares."""

import re
import unicodedata

from ratmaze.files.readers.classify import SortedLines
from ratmaze.files.readers.lines import SEPARATORS, Line, between, merged
from ratmaze.files.readers.symbol_grid import FLOOR_SYMBOLS

WRITTEN_FLOOR = re.compile(rf"(?<![\w.+])[{FLOOR_SYMBOLS.replace(' ', '')}]")  # not the 0 of 1.0
DOUBLED_BLOCKS = re.compile(r"(?:██|  |[A-Za-z] | [A-Za-z])++")
PAIR = re.compile("..")


def with_blank_cells_filled(rows: list[Line], found: SortedLines) -> list[Line] | None:
    """A spreadsheet's blank cells are floor if nothing else is. Blank margins are left out."""
    comma = next((mark for mark in ",;\t" if mark in rows[0].text), "")
    count = rows[0].text.count(comma)
    if not comma or any(WRITTEN_FLOOR.search(row.text) or row.text.count(comma) != count for row in rows):
        return None
    left = min(row.text[: -len(row.text.lstrip(SEPARATORS))].count(comma) for row in rows)
    right = min(row.text[len(row.text.rstrip(SEPARATORS)) :].count(comma) for row in rows)
    empty = [line for line in between(rows, found.blanks) if line.text.count(comma) == count]
    filled = []
    for row in merged(rows, empty):
        cells = row.text.split(comma)[left : count + 1 - right]
        filled.append(Line(row.number, " ".join([cell.strip(SEPARATORS) or "0" for cell in cells])))
    return filled if any(WRITTEN_FLOOR.search(row.text) for row in filled) else None


def with_wide_floor_halved(rows: list[str]) -> list[str]:
    """Beside squares that print two columns wide, two spaces are one cell, if that lines the rows up.

    A terminal's square is two narrow blocks, so those are one cell too.
    """
    if all("█" in row for row in rows) and all(map(DOUBLED_BLOCKS.fullmatch, rows)):
        return [PAIR.sub(lambda pair: pair[0].strip()[:1] or " ", row) for row in rows]
    if not any(unicodedata.east_asian_width(char) in ("W", "A") for char in set(rows[0])):
        return rows
    halved = []
    for row in rows:
        pairs = row.replace("  ", "\0")
        if pairs.count(" ") > len(re.findall("[!-~]", row)):  # only a narrow marker is padded with one
            return rows
        halved.append(pairs.replace(" ", "").replace("\0", " "))
    return halved if _full_rows(halved) > _full_rows(rows) else rows


def _full_rows(rows: list[str]) -> int:
    lengths = list(map(len, rows))
    return lengths.count(max(lengths))
