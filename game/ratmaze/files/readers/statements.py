"""What a file says in words, in comments or in code: a size, the ends, or which symbol is the wall."""

import re

from ratmaze.files.readers.faults import Choice, Unclear, wrong_size
from ratmaze.files.readers.lines import Line
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import one_line, tr

SIDE = r"(?:n|num)?_?(?:rows|cols|columns)|行数|列数"
NAMES_A_SIZE = re.compile(
    rf"(?i)^\W*((maze|grid)[ _]?)?(size|dimensions|width|height|大小|尺寸|{SIDE})\"?\s*[:：=]"
)
BARE_SIZE = re.compile(r"(?i)\W*(size |maze )?\d+\s*[x×]\s*\d+\s*(maze|grid|的?迷宫)?\W*")  # 6x5 maze
# Not `width` or `size`, which in code may be the window's.
SIDE_IN_CODE = re.compile(rf"(?i)\b(?:{SIDE})\s*=?\s*([1-9]\d*(?:, *\d+)?)")

END = r"(?<![a-z])(?:start|begin|entrance|entry|exit|end|goal|finish|source|src|dest|destination|dst|target)"
PAIR = r"\d+\s*[,，]\s*\d+"
NAMES_AN_END = re.compile(
    rf"""(?ix)
      (\b(start|entrance|entry|exit|end|goal)\b|[起终]点|[入出]口) \W* \d+ \W+ \d+\)?  # exit: 3-4
    | ({END}(s|ing|_?(pos|point|cell|node)\w*)?(?![a-z]) | [起终]点|[入出]口)
      [^\d;]{{0,24}}? (\d\]\W+)? \d+ [\s,]+ ((col|column|row|x|y)\W+)? \d+\)?  # source = new Point(0, 4)
    | ({END}_?(x|y|r|c|i|j|row|col) | \b[se][xy]) [\s=:"]+ \d+  # start_row = 0
    | "{END}\w*": \s* "?[\[{{(\d][^"]*  # a key in JSON
    | (path|solve|search|dfs|bfs|star)\w* \( (\w+,\s*)? \(?{PAIR}\)? ,\s* \(?{PAIR}\)?  # a solver's call
    """
)

VERB = r"is|are|means?|for|represents?|denotes?|indicates?|marks?|表示|代表|是|为"
MEANS = rf"['\"]?\s*(?:[:：=]|-+>?|=>|{VERB})\s*"
WALL = r"(?:(?:wall|obstacle|block(?:ed)?|barrier)s?\b|墙壁?|障碍物?|不通|不可)"
FLOOR = r"(?:(?:path|open|free|floor|passage|passable|walkable|road|corridor)s?\b|通路|通道|路|可以?[走通])"
ZERO_IS_WALL = re.compile(
    "(?i)"
    + "|".join(
        rf"(?<![\d.])(?<!maze )(?<!level ){digit}(?:'?s)?{MEANS}(?:an? |the )?{word}"  # 0 is a wall
        rf"|(?<![a-z]){word}{MEANS}['\"]?{digit}(?![\d.]\d|\d)"  # wall = 0
        rf"|define\s+{word}\s+{digit}\b"
        for digit, word in (("0", WALL), ("1", FLOOR))
    )
)
LONGEST = 2000  # characters of a line that are searched; a longer one is data


def is_statement(line: Line) -> bool:
    """Such a line is never kept as a header, since an edit would make it untrue."""
    return any(pattern.search(line.text[:LONGEST]) for pattern in (NAMES_A_SIZE, NAMES_AN_END, ZERO_IS_WALL))


def heed(symbol_grid: SymbolGrid, lines: list[Line]) -> None:
    """Words are set aside, but not where they may contradict our reading."""
    for line in lines:
        if found := NAMES_AN_END.search(line.text[:LONGEST]):
            cause = tr(
                "“{words}” may name an end, but not how it counts rows and columns", words=_quote(found)
            )
            symbol_grid.doubts.append(Unclear(cause, line.number))
        if (found := ZERO_IS_WALL.search(line.text[:LONGEST])) and "0" in symbol_grid.symbols:
            cause = tr("“{words}” suggests that 0 is the wall", words=_quote(found))
            symbol_grid.doubts.append(Unclear(cause, line.number, Choice.WALLS))


def _quote(found: re.Match[str]) -> str:
    return one_line(found[0])[:40].rstrip(" ,:{}")


def stated_size(lines: list[Line]) -> list[int]:
    """The numbers on the lines that name a size."""
    return [number for line in filter(_names_a_size, lines) for number in line.numbers()]


def _names_a_size(line: Line) -> bool:
    return bool(NAMES_A_SIZE.match(line.text[:LONGEST]) or BARE_SIZE.fullmatch(line.text[:LONGEST]))


def check_size_in_words(symbol_grid: SymbolGrid, words: list[Line], code: list[Line]) -> None:
    """A size may leave out a ring of walls, or count the cells between walls. Code may allow more room."""
    fitting = [
        sorted(symbol_grid.size),
        sorted(side - 2 for side in symbol_grid.size),
        sorted(side // 2 for side in symbol_grid.size if side % 2),
    ]
    if len(stated := stated_size(words)) == 2 and sorted(stated) not in fitting:
        raise wrong_size(stated, symbol_grid.size, next(filter(_names_a_size, words)).number)
    sides = [Line(line.number, side) for line in code for side in SIDE_IN_CODE.findall(line.text[:LONGEST])]
    stated = [number for side in sides for number in side.numbers()]
    if len(stated) == 2 and sorted(stated) not in fitting and min(stated) <= max(symbol_grid.size):
        raise wrong_size(stated, symbol_grid.size, sides[0].number)
