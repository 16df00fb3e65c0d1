"""What a file says in words, in comments or in code: a size, the ends, or which symbol is the wall."""

import re
from collections.abc import Iterator

from ratmaze.files.readers.faults import ChoiceKind, Unclear, wrong_size
from ratmaze.files.readers.lines import Line
from ratmaze.files.readers.symbol_grid import FLOOR_SYMBOLS, WALL_SYMBOLS, SymbolGrid
from ratmaze.i18n import one_line, tr

SIDE = r"(?:n|num)?_?(?:rows|cols|columns)|行数|列数"
NAMES_A_SIZE = re.compile(
    rf"(?i)^\W*((maze|grid)[ _]?)?(size|shape|dimensions|width|height|大小|尺寸|{SIDE})\"?\s*[:：=]"
)
BARE_SIZE = re.compile(r"(?i)\W*(size |maze )?\d+\s*[x×]\s*\d+\s*(maze|grid|的?迷宫)?\W*")  # 6x5 maze
SIZE_IN_A_SENTENCE = re.compile(
    r"""(?ix)
      (?<![第\d]) \d+ \s* (?:(?:rows|cols|columns|wide|high|tall)\b | [行列])  # 6 rows of 5 columns
    | \d+ \s* (?:[x×*]|by) \s* \d+ \s* (?:maze|grid|matrix|的?迷宫)  # a 6 by 5 maze
    | (?:maze|grid|size) \s+ (?:is|of) \s+ \d+ \s* (?:[x×*]|by) \s* \d+
    """
)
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
    | "{END}\w*": \s* "?[\[{{(\d]  # a key in JSON
    | "(from|to|origin|rat|mouse|player|cheese)": \s* "?([\[{{(]|{PAIR})
    | (\b(from|to)|[从到]) [\s:=]* [(\[] \s* {PAIR} | {PAIR} [)\]]? \s* (to|-+>|→|到) \s* [(\[]? {PAIR}
    | (path|solve|search|dfs|bfs|star)\w* \( (\w+,\s*)? \(?{PAIR}\)? ,\s* \(?{PAIR}\)?  # a solver's call
    """
)

# Any place but the textbook's own: the entrance at the top left, and the exit at the bottom right.
TOP_LEFT, BOTTOM_RIGHT = r"(top|upper)[ -]left|左上", r"(bottom|lower)[ -]right|右下"
ELSEWHERE = r"cent(re|er)\b|middle|中[心央间]|(at|on)\ the\ (top|bottom|left|right)\b(?![ -](left|right))"
SAME_CLAUSE = rf"((?!{TOP_LEFT}|{BOTTOM_RIGHT})[^,.;，。；]){{0,20}}?"
PLACES_AN_END = re.compile(
    rf"""(?ix)
      (top|upper)[ -]right | (bottom|lower)[ -]left | 右上 | 左下
    | (\b(start|begin|entrance|entry|enter)|起点|入口) {SAME_CLAUSE} ({BOTTOM_RIGHT}|{ELSEWHERE})
    | (\b(exit|end|goal|finish)|终点|出口) {SAME_CLAUSE} ({TOP_LEFT}|{ELSEWHERE})
    | (\bfrom\ (the\ )?|从) ({BOTTOM_RIGHT})
    """
)

VERB = r"is|are|means?|(?:stands? )?for|represents?|denotes?|indicates?|marks?|表示|代表|是|为"
MEANS = (
    rf"['\"]?\s*(?:[:：=]|-+>?|=>|{VERB})\s*(?:(?:marked|shown|drawn|written) (?:as|by|with) )?(?:an? |the )?"
)
WALL = r"(?:(?:wall|obstacle|block(?:ed)?|barrier)s?\b|墙壁?|障碍物?|不通|不可)"
FLOOR = r"(?:(?:path|open|free|floor|passage|passable|walkable|road|corridor)s?\b|通路|通道|路|可以?[走通])"
SYMBOL_NAMES = {"zero": "0", "zeroe": "0", "one": "1", "dot": ".", "space": " ", "hashe": "#"}
SINGLE_SYMBOLS = re.escape("1" + WALL_SYMBOLS + FLOOR_SYMBOLS.replace(" ", ""))
SYMBOL = rf"(?P<symbol>{'|'.join(SYMBOL_NAMES)}|[{SINGLE_SYMBOLS}])(?:'?s)?"
LEGENDS = [
    (re.compile(form, re.IGNORECASE), usually_the_other)
    for word, usually_the_other in ((WALL, FLOOR_SYMBOLS), (FLOOR, "1" + WALL_SYMBOLS))
    for form in (
        rf"(?<![a-z\d.])(?<!maze )(?<!level ){SYMBOL}{MEANS}{word}",  # 0 is a wall
        rf"(?<![a-z]){word}{MEANS}['\"]?{SYMBOL}(?![a-z]|\.?\d)",  # walls are zeros
        rf"define\s+{word}\s+'?{SYMBOL}(?!\w)",
    )
]
QUOTED = 60  # characters of a line that a message shows
LONGEST = 2000  # characters of a line that are searched; a longer one is data


def is_statement(line: Line) -> bool:
    """Such a line is never kept as a header, since an edit would make it untrue."""
    text = line.text[:LONGEST]
    patterns = (NAMES_A_SIZE, SIZE_IN_A_SENTENCE, NAMES_AN_END, PLACES_AN_END)
    return any(pattern.search(text) for pattern in patterns) or any(_swapped_symbols(text))


def heed(symbol_grid: SymbolGrid, lines: list[Line]) -> None:
    """Words are set aside, but not where they may contradict our reading."""
    for line in lines:
        text = line.text[:LONGEST]
        if found := NAMES_AN_END.search(text):
            words = _quote(found)
            cause = tr("“{words}” may name an end, but not how it counts rows and columns", words=words)
            symbol_grid.doubts.append(Unclear(cause, line.number))
        elif (found := PLACES_AN_END.search(text)) and not {"S", "E"} <= set(symbol_grid.symbols):
            cause = tr("“{words}” may put an end somewhere unusual", words=_quote(found))
            symbol_grid.doubts.append(Unclear(cause, line.number))
        for symbol, found in _swapped_symbols(text):
            if symbol in symbol_grid.symbols:
                cause = tr(
                    "“{words}” suggests that wall and floor are the other way round", words=_quote(found)
                )
                symbol_grid.doubts.append(Unclear(cause, line.number, ChoiceKind.WALLS))


def _swapped_symbols(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each usual floor that the text calls a wall, and each usual wall that it calls floor."""
    for legend, usually_the_other in LEGENDS:
        for found in legend.finditer(text):
            if (symbol := SYMBOL_NAMES.get(found["symbol"].lower(), found["symbol"])) in usually_the_other:
                yield symbol, found


def _quote(found: re.Match[str]) -> str:
    """The whole line, or a long one from the word in which the match begins."""
    text = found.string
    words = one_line(text if len(text) <= QUOTED else text[text.rfind(" ", 0, found.start()) + 1 :])
    return words if len(words) <= QUOTED else words[:QUOTED] + "…"


def stated_size(lines: list[Line]) -> list[int]:
    return [number for line in _sizes(lines) for number in line.numbers()]


def _sizes(lines: list[Line]) -> list[Line]:
    """The lines that name a size, or else the parts of sentences that do."""
    return list(filter(_names_a_size, lines)) or [
        Line(line.number, words)
        for line in lines
        if not NAMES_AN_END.search(line.text[:LONGEST])
        for words in SIZE_IN_A_SENTENCE.findall(line.text[:LONGEST])
    ]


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
        raise wrong_size(stated, symbol_grid.size, _sizes(words)[0].number)
    sides = [Line(line.number, side) for line in code for side in SIDE_IN_CODE.findall(line.text[:LONGEST])]
    stated = [number for side in sides for number in side.numbers()]
    if len(stated) == 2 and sorted(stated) not in fitting and min(stated) <= max(symbol_grid.size):
        raise wrong_size(stated, symbol_grid.size, sides[0].number)
