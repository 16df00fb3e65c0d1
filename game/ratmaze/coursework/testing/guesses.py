"""The forms that students' programs take, the likeliest first.

Each choice has a rarity, and a form's is their sum. What a program mentions only changes the order in
which forms are tried: its answers decide.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from ratmaze.coursework.testing.forms import SIDES, Form

HEADS = {"rows cols": 0, "size": 1, "rows / cols": 2, "1 / rows cols": 2, "1 / size": 3}
END_LINES = {"start / exit": 1, "start exit": 2, "start-row / start-col / exit-row / exit-col": 3}
OTHER_LAYOUTS = {
    "rows cols / maze / 0 0": 3,  # it takes mazes until their size is 0
    "rows cols / maze / blank / blank": 3,
    "rows cols start exit / maze": 4,
}
WALL_LISTS = {
    "rows cols count / start exit / walls": 2,
    "rows cols / count / walls": 2,
    "rows cols / start / exit / count / walls": 2,
    "rows cols / count / walls / start / exit": 3,
    "rows cols count / walls": 3,
    "rows cols / walls": 3,
    "rows cols / start / exit / walls": 3,
    "rows cols / start exit / count / walls": 4,
    "rows cols / start exit / walls": 4,
    "rows cols / walls / -1 -1": 4,
    "rows cols count / walls / start exit": 4,
    "size / count / walls": 4,
    "size count / walls": 4,
}
SIZES = {"5x5": 0, "8x8": 1, "10x10": 1, "6x6": 2, "4x4": 2, "7x7": 2, "9x9": 2, "9x8": 4, "12x12": 4}
DIGITS = {  # wall, open, gap
    ("1", "0", "space"): 0,
    ("0", "1", "space"): 1,
    ("1", "0", "none"): 1,
    ("0", "1", "none"): 2,
    ("1", "0", "comma"): 3,
    ("0", "1", "comma"): 4,
}
CHARACTERS = {  # wall, open
    ("#", "."): 1,
    ("#", "space"): 2,
    ("*", "."): 3,
    ("X", "."): 4,
    ("*", "space"): 4,
    ("#", "*"): 5,
    ("#", "0"): 5,
    ("X", "O"): 5,
    ("X", "space"): 5,
}
MARKS = {"SE": 0, "ST": 1, "AB": 1, "SG": 1, "SF": 3, "SD": 3, "se": 3, "23": 3, "@*": 4, "@$": 4, "me": 4}
RAREST = 8
SIGNS = {  # in a program's source or prompts, and the part of a layout that each makes likelier
    r"(?i)(?:enter|input|输入)[^\n]{0,24}(?:start|entr|起点|入口|起始)|&s_?[xr]\b|>> ?s_?[xr]\b": "start",
    r"(?s)(?:int\(input\([^\n]*?\)\)[\s;,].*?){2}": "rows / cols",
    r"(?s)(?:int\(input\([^\n]*?\)\)[\s;,)].*?){4}": "start-row",
    r"(?i)while ?\(\w+--|range\(t\)|test ?cases|组数": "1 / ",
    r"while ?\((?:1|true)\)|while ?\((?:scanf|cin).*&&": "0 0",
}
IS_SOURCE = re.compile(r"#include|\bimport \w|\bprint\(")
SIZE = re.compile(r"(?<![\w.])(\d\d?) ?(?:[x×*]|行|by|rows?,? (?:and|of)?|\]\[) ?(\d\d?)(?!\d)", re.A)
CONSTANT = re.compile(r"(?:#define +\w+ +|\b[A-Za-z]\w* *= *|range\()(\d\d?)\b(?:, *(\d\d?)\b)?")
FILE_NAME = re.compile(r"(?<![\w/\\.:-])(?:\./)?((?:\w+/)?\w[\w-]*\.(?:txt|in|dat|csv|map|maze))(?![a-z])")
MOST_FILE_NAMES = 6
LONGEST_SOURCE = 20_000  # characters that are searched for signs


def likely_forms(mentions: str) -> list[tuple[int, Form]]:
    """Each with its rarity, given the program's source and prompts as far as they are known."""
    sizes = SIZES | dict.fromkeys(_sizes_in(mentions), 0)
    likelier = [part for sign, part in SIGNS.items() if re.search(sign, mentions[:LONGEST_SOURCE])]
    layouts = [
        (rarity - 2 * sum(part in layout for part in likelier), layout, size, origin)
        for rarity, layout, size, origin in _layouts(sizes)
    ]
    found = [
        (rarity + more + _ring_rarity(ring, size), Form(layout, *cells, size=size, ring=ring, from_=origin))
        for (rarity, layout, size, origin), (more, cells) in product(layouts, _cells(mentions))
        for ring in ("no", "yes")
        if rarity + more <= RAREST and not (cells[2] and ("start" in layout or "exit" in layout))
    ]
    found += [
        (rarity, Form(layout, from_=origin)) for layout, rarity in WALL_LISTS.items() for origin in "01"
    ]
    usable = [pair for pair in found if pair[0] <= RAREST and min(pair[1].shape.size or SIDES) in SIDES]
    return sorted(usable, key=lambda pair: pair[0])


def file_names(mentions: str) -> list[str]:
    return list(dict.fromkeys([*FILE_NAME.findall(mentions)[:MOST_FILE_NAMES], "maze.txt"]))


def _ring_rarity(ring: str, size: str) -> int:
    return 0 if ring == "no" else 1 if size else 2


def _layouts(sizes: dict[str, int]) -> Iterator[tuple[int, str, str, str]]:
    """Rarity, layout, size and origin."""
    heads = [(rarity, f"{head} / ", "") for head, rarity in HEADS.items()]
    for rarity, head, size in [*heads, *((rarity, "", size) for size, rarity in sizes.items())]:
        yield rarity, f"{head}maze", size, "0"
        for (ends, more), origin in product(END_LINES.items(), "01"):
            yield rarity + more + 2 * bool(size), f"{head}maze / {ends}", size, origin
            yield rarity + more + 3 * bool(size), f"{head}{ends} / maze", size, origin
    yield from ((rarity, layout, "", "0") for layout, rarity in OTHER_LAYOUTS.items())


def _cells(mentions: str) -> list[tuple[int, tuple[str, str, str, str]]]:
    """Rarity; and wall, open, marks and gap."""
    is_source = bool(IS_SOURCE.search(mentions))
    named = set(re.findall(r"""['"](.)['"]""", mentions))
    if not is_source:  # a prompt names them bare, and \x10 comes before each character in a Java class
        named |= set(re.findall(r"(?:(?<![A-Za-z])(?=.(?![A-Za-z]))|\x10)([A-Z#])", mentions))

    def rarity(usual: int, symbols: str) -> int:
        return min(usual, 1) - is_source if named.issuperset(symbols) else usual + 2 * is_source

    digits = 2 * (is_source and "#" in named)
    kinds = [
        (usual + digits - 2 * (gap == "comma" and "," in named), 2, wall, floor, gap)
        for (wall, floor, gap), usual in DIGITS.items()
    ]
    for (wall, floor), usual in CHARACTERS.items():
        # A program may test for the wall, or for the floor.
        symbol = floor.replace("space", " ")
        usual = min(rarity(usual, wall), usual if symbol in named else RAREST) + (symbol not in named)
        kinds += [(usual, 0, wall, floor, "none")] + [(usual + 3, 0, wall, floor, "space")] * (floor == ".")
    return [
        (usual + (marked + rarity(more, marks) if marks else 0), (wall, floor, marks, gap))
        for usual, marked, wall, floor, gap in kinds
        for marks, more in {"": 0, **MARKS}.items()
        if not {wall, floor} & set(marks)
    ]


def _sizes_in(mentions: str) -> list[str]:
    numbers = [number for found in CONSTANT.findall(mentions) for number in found if number]
    sides = [side for side in dict.fromkeys(numbers) if int(side) in SIDES][:3]
    pairs = [
        *SIZE.findall(mentions)[:3],
        *pairwise(sides),
        *((side, side) for side in sides),
    ]
    return [f"{rows}x{cols}" for rows, cols in pairs if int(rows) in SIDES and int(cols) in SIDES]
