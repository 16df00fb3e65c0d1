"""Routes printed as coordinates. Their ends tell how they are counted, and which way they run."""

import re
from functools import lru_cache, partial
from itertools import chain, islice, pairwise, repeat
from typing import NamedTuple

from ratmaze.coursework.routes import Reading, Route, are_neighbours
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell
from ratmaze.maze.rules import Rules

_NUMBER, _GAP = r"-?\d{1,9}", r"[ \t]{0,9}"
_APART = rf"(?:{_GAP}[,、]{_GAP}|[ \t]{{1,9}})"
_PAIR = rf"{_NUMBER}{_APART}{_NUMBER}"
BRACKETED = re.compile(
    rf"[(\[{{<【]{_GAP}({_PAIR})(?:{_APART}(?:{_NUMBER}|[^\s\d(),\[\]]{{1,5}}))?{_GAP}[)\]}}>】]"
)
NAMED = re.compile(
    rf"\b(r(?:ow)?[ =:]{{0,3}}{_NUMBER}[ ,]{{0,3}}c(?:ol(?:umn)?)?[ =:]{{0,3}}{_NUMBER})", re.I
)
INDEXED = re.compile(rf"\[({_NUMBER}\]\[{_NUMBER})\]")
CHINESE = re.compile(r"(?<!\d)(\d{1,9} ?行[ ,]{0,2}第? ?\d{1,9}) ?列")
BARE = re.compile(
    rf"(?:^(?:\d{{1,9}}[.)] )?|[:?]|[-=]>|→){_GAP}({_PAIR})(?:{_APART}{_NUMBER})?"
    rf"{_GAP}(?=[,;.]?$|[-=]{{1,4}}>|→)",
    re.M,
)
COMMA_PAIRS = re.compile(r"(?<![\d,])(?<![\d,]-)(-?\d{1,9},-?\d{1,9})(?!\d|,\d)")
TRIPLE = re.compile(rf"({_PAIR}){_APART}({_NUMBER})")
FORMS = (BRACKETED, NAMED, INDEXED, CHINESE)

END_WORDS = re.compile(
    "start|entr[ya]|exit|end|goal|from|source|dest|target|size|rows|[入出]口|[起终]点|从|大小|行数"
)
COLUMN_HEADING = re.compile(r"\bcol(?:umn)?[ \t,]{1,9}row\b|列[ \t,]{1,9}行")
ROW_HEADING = re.compile(r"\brow[ \t,]{1,9}col(?:umn)?\b|行[ \t,]{1,9}列")
RING_FROM_ONE = 2
FEW_CELLS = 10  # more than the prompts before a route name


class Frame(NamedTuple):
    origin: int
    column_first: bool


@lru_cache(maxsize=1 << 16)
def _numbers(pair: str) -> Cell:
    return Cell(*map(int, re.findall(r"-?\d+", pair)))


@lru_cache(maxsize=1 << 16)
def _placed(written: Cell, origin: int, column_first: bool) -> Cell:
    row, col = written[::-1] if column_first else written
    return Cell(row + 1 - origin, col + 1 - origin)


def read_cells(text: str, rules: Rules, column_first: bool | None) -> Reading | None:
    form, written = _listed(text, rules)
    if not written:
        return None
    if form in (NAMED, CHINESE):
        column_first = False
    elif column_first is None:
        column_first = _heading(text.lower())
    frames = [
        Frame(origin, swapped)
        for swapped in ((False, True) if column_first is None else (column_first,))
        for origin in (1, 0, RING_FROM_ONE)
    ]
    fits = {frame: _fit(written, frame, rules) for frame in frames}
    best = max(frames, key=fits.__getitem__)
    read = partial(_read, written, _third_numbers(text, form, written), rules)
    reading, swapped = read(best), Frame(best.origin, True)
    if best != swapped and fits.get(swapped) == fits[best]:
        reading = reading._replace(other=partial(read, swapped), bare=form not in FORMS)
    return reading


def _third_numbers(text: str, form: re.Pattern[str], written: list[Cell]) -> list[int]:
    """Empty unless every cell has one. A glance at the first few spares a long route a second search."""
    if not any(TRIPLE.search(cell[0]) for cell in islice(form.finditer(text), FEW_CELLS)):
        return []
    triples = [triple for cell in form.finditer(text) if (triple := TRIPLE.search(cell[0]))]
    return (
        [int(triple[2]) for triple in triples]
        if [_numbers(triple[1]) for triple in triples] == written
        else []
    )


def _heading(text: str) -> bool | None:
    """Whether a heading puts the column first. `x y` does not say: many courses call the row x."""
    if "row" not in text and "行" not in text:
        return None
    return True if COLUMN_HEADING.search(text) else False if ROW_HEADING.search(text) else None


def _listed(text: str, rules: Rules) -> tuple[re.Pattern[str], list[Cell]]:
    """The cells as written, in the first form that has any."""
    for form in FORMS:
        if cells := _without_prompts(text, form, rules):
            return form, cells
    cells = max((_without_prompts(text, form, rules) for form in (BARE, COMMA_PAIRS)), key=len)
    size = (rules.maze.rows, rules.maze.cols)
    if cells[:1] == [size] != [(1, 1)] and not (cells[1:] and are_neighbours(cells[0], cells[1], rules)):
        del cells[0]  # an echo of "rows cols"
    return BARE, cells


def _without_prompts(text: str, form: re.Pattern[str], rules: Rules) -> list[Cell]:
    """Leaves out the likes of "Path from (1,1) to (9,9):", and of "Exit: 9 9" unless the route joins it."""
    if not form.search(text):
        return []
    parts: list[tuple[list[Cell], bool]] = []
    for piece, names_an_end in _pieces(text):
        cells = list(map(_numbers, form.findall(piece)))
        if cells and not (names_an_end and len(cells) == 2 and _words_between(piece, form)):
            parts.append((cells, names_an_end and len(cells) == 1))
    kept = []
    for place, (cells, doubtful) in enumerate(parts):
        beside = [other[-1] for other, doubt in parts[max(place - 1, 0) : place] if not doubt]
        beside += [other[0] for other, doubt in parts[place + 1 : place + 2] if not doubt]
        if (
            not doubtful
            or rules.maze.start == rules.maze.exit
            or any(are_neighbours(cells[0], other, rules) for other in beside)
        ):
            kept.append(cells)
    return list(chain.from_iterable(kept))


def _words_between(text: str, form: re.Pattern[str]) -> bool:
    one, other = form.finditer(text)
    return any(map(str.isalpha, text[one.end() : other.start()]))


def _pieces(text: str) -> list[tuple[str, bool]]:
    """The text cut so that each clause which names an end stands alone, with whether it is one."""
    pieces, done = [], 0
    lower = text.lower()
    text = text if len(lower) == len(text) else lower
    for word in END_WORDS.finditer(lower):
        if word.start() < done:
            continue
        first = max(done, text.rfind("\n", done, word.start()) + 1)
        last = end if (end := text.find("\n", word.end())) >= 0 else len(text)
        if heading := re.search(r"[)\]][^:()\[\]]{0,30}:", text[word.end() : min(last, word.end() + 80)]):
            last = word.end() + heading.end()
        pieces += [(text[done:first], False), (text[first:last], True)]
        done = last
    return [*pieces, (text[done:], False)]


def _fit(written: list[Cell], frame: Frame, rules: Rules) -> int:
    """How well the ends agree. An unusual frame counts only if both do."""
    entrance, exit = rules.maze.ends
    first, last = _placed(written[0], *frame), _placed(written[-1], *frame)
    if {first, last} == {entrance, exit}:
        return 5
    if frame.origin == RING_FROM_ONE:
        return -1
    if first == entrance:
        return 4
    return 3 if last == entrance else 2 if exit in (first, last) else 0


def _read(written: list[Cell], thirds: list[int], rules: Rules, frame: Frame) -> Reading:
    entrance, exit = rules.maze.ends
    cells = tuple(written)
    if frame != (1, False):
        cells = tuple(map(_placed, cells, repeat(frame.origin), repeat(frame.column_first)))
    routes = _split(cells, rules)
    backwards = [route[0] != entrance and (route[0] == exit or route[-1] == entrance) for route in routes]
    how = [
        tr("cells inside a ring") if frame.origin == RING_FROM_ONE else tr("cells from {n}", n=frame.origin),
        *[tr("column first")] * frame.column_first,
        *[tr("exit first")] * backwards[0],
    ]
    routes = [route[::-1] if turn else route for route, turn in zip(routes, backwards, strict=True)]
    unused = iter(thirds)
    numbers = [
        list(islice(unused, len(route)))[:: -1 if turn else 1]
        for route, turn in zip(routes, backwards, strict=True)
    ]
    return Reading(routes, tr(", ").join(how), *frame, thirds=numbers if thirds else ())


def _split(cells: Route, rules: Rules) -> list[Route]:
    """A new route begins where the list leaps to an end: the one that it began at, or from end to end."""
    ends, cuts = rules.maze.ends, [0]
    for place in [place for place, cell in enumerate(cells) if cell in ends][1:]:
        before, cell, began = cells[place - 1], cells[place], cells[cuts[-1]]
        finished = (began, before) in (ends, ends[::-1]) and not rules.crumbs
        begins_again = cell == began != before and not are_neighbours(before, cell, rules)
        if (finished or begins_again) and place + 1 < len(cells):
            cuts.append(place)
    return [cells[first:end] for first, end in pairwise([*cuts, len(cells)])]
