"""Routes given as directions: RDD, R1 D2, ['East', 'South'], 向右走1步.

Directions of one kind, with no talk between them, are a run. It is walked from the entrance.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from ratmaze.coursework.marking.routes import Candidate, Referee, Route
from ratmaze.i18n import tr
from ratmaze.maze.directions import ALL_DIRECTIONS, DIRECTIONS, NAMES, Direction, has_diagonals
from ratmaze.maze.grid import Cell

COMPASS_WORDS = "EAST SOUTH WEST NORTH SOUTHEAST SOUTHWEST NORTHWEST NORTHEAST"
CHINESE_DIAGONALS = "右下 左下 左上 右上 东南 西南 西北 东北"
WORDS = (
    NAMES
    | dict(zip(COMPASS_WORDS.split(), ALL_DIRECTIONS, strict=True))
    | dict(zip(CHINESE_DIAGONALS.split(), ALL_DIRECTIONS[4:] * 2, strict=True))
    | dict(zip(">V<^➡⬇⬅⬆", DIRECTIONS * 2, strict=True))
)
_ALONE = r"(?<![A-Za-z])(?<![A-Za-z]['’])(?:{})(?![A-WYZa-wyz]|[xX](?! ?\d))"
_DIAGONAL = "(?<!-)(?:north|south|up|down)[-_]?(?:east|west|left|right)(?!-)"
KINDS = tuple(
    re.compile(pattern)
    for pattern in (
        *map(_ALONE.format, ("[RDLU]+", "[rdlu]+", "[ESWN]+", "[eswn]+")),
        _ALONE.format(f"(?i:(?<!top.)(?<!bottom.)(?:{_DIAGONAL}|right|down|left|up|east|south|west|north))"),
        "(?<![如以])(?:[右下左上]++|[东南西北]++)(?![角面述])",
        "[→↓←↑↘↙↖↗➡⬇⬅⬆]+|(?<![-=A-Za-z])[>v<^]+(?![-=A-Za-z])",
    )
)
ANY_DIRECTION = re.compile("|".join(kind.pattern for kind in KINDS[:-1]))
NUMERALS = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten",
        "once twice",
        "一 二 三 四 五 六 七 八 九 十",
    )
    for number, word in enumerate(words.split(), 1)
} | {"两": 2}
COUNT = re.compile(
    r"\d{1,9}|" + "|".join(rf"\b{word}\b" if word.isascii() else word for word in NUMERALS), re.I
)
FEWEST_MOVES = 4
LONGEST_JOINER = 8  # bytes of words, as in "and then go"; more is talk


class MoveToken(NamedTuple):
    word: str
    start: int
    end: int
    before: str  # the text since the token before, and up to the next
    after: str


def read_moves(text: str, referee: Referee) -> Iterator[Candidate]:
    for kind in KINDS:
        found = list(kind.finditer(text))
        gaps = kind.split(text)
        tokens = [MoveToken(word[0], *word.span(), *around) for word, around in zip(found, pairwise(gaps))]  # noqa: B905
        runs = _runs(tokens)
        candidates = [_candidate(piece, referee) for run in runs for piece in _pieces(run, referee)]
        if not any(referee.is_legal(candidate.route) for candidate in candidates):
            candidates = _told_in_prose(runs, referee) or candidates
        for candidate in candidates:
            route = candidate.route
            ways = {(there.row - here.row, there.col - here.col) for here, there in pairwise(route)}
            is_an_order = len(ways) == len(route) - 1 and route[-1] == route[0]  # such as RDLU
            is_all = text[candidate.span.start : candidate.span.stop] == text.strip()
            is_long = len(route) > FEWEST_MOVES and len(ways) > 1 and not is_an_order
            if referee.is_whole(route) or is_long or (is_all and len(route) > 2):
                yield candidate


def _words(gap: str) -> str:
    return "".join(re.findall(r"[^\W\d_]+|\.\.|:", COUNT.sub("", gap))).lower()


def _runs(tokens: list[MoveToken]) -> list[list[MoveToken]]:
    """A run ends at a label or a sentence, unless the same words come at each step."""
    joiners = ["", *(_words(token.before) for token in tokens[1:]), ""]
    cuts = [
        place
        for place, token in enumerate(tokens)
        if joiners[place]
        and (re.search("[\n:=]", token.before) or len(joiners[place].encode()) > LONGEST_JOINER)
        and joiners[place] not in (joiners[place - 1], joiners[place + 1])
    ]
    return [tokens[first:end] for first, end in pairwise([0, *cuts, len(tokens)]) if tokens]


def _told_in_prose(runs: list[list[MoveToken]], referee: Referee) -> list[Candidate]:
    """The runs as one legal route, but for the likes of "from the top left" at either end."""
    for first, last in product(range(3), repeat=2):
        kept, dropped = runs[first : len(runs) - last], runs[:first] + runs[len(runs) - last :]
        if len(kept) > 1 and all(len(run) <= 2 for run in dropped):
            candidate = _candidate([token for run in kept for token in run], referee)
            if len(candidate.route) > FEWEST_MOVES and referee.is_legal(candidate.route):
                return [candidate]
    return []


def _pieces(run: list[MoveToken], referee: Referee) -> list[list[MoveToken]]:
    """Lines and groups of letters are joined, as wrapped ones are, unless one is a route of its own."""
    lines = [place for place, token in enumerate(run) if place and "\n" in token.before]
    straight = [_ways(token.word, diagonals=False) for token in run]
    are_groups = all(len(ways) > 1 for ways in straight) and any(token.word not in WORDS for token in run)
    words = list(range(1, len(run))) if are_groups else []
    heading = lines[:1] * (lines[:1] == [1] and len(straight[0]) > 1)  # as in "Team: LU"
    for cuts in (lines, words, heading):
        pieces = [run[first:end] for first, end in pairwise([0, *cuts, len(run)])]
        routes = [_candidate(piece, referee).route for piece in pieces] if cuts else []
        if any(len(route) > 2 and referee.is_whole(route) for route in routes):
            return pieces
    return [run]


def _ways(word: str, diagonals: bool) -> list[Direction]:
    name = re.sub("[-_]", "", word.upper())
    if name in WORDS and (diagonals or len(name) != 2 or name == "UP"):
        return [WORDS[name]]
    return [WORDS[letter] for letter in name]


def _candidate(run: list[MoveToken], referee: Referee) -> Candidate:
    # With four directions DR is two moves, unless it stands in a list of single ones.
    listed = len(run) > 1 and all(token.word.upper() in WORDS for token in run)
    counted = any(COUNT.search(token.before) for token in run[1:])
    ways = [
        _ways(token.word, has_diagonals(referee.rules.order) or (listed and not counted)) for token in run
    ]
    readings = list(_counts(run))
    routes = [_walk(ways, counts, referee) for counts in readings]
    route = next(filter(referee.is_legal, routes), routes[0])
    slip = None if referee.is_evident(route) else _slip(run, all(readings[0]))
    return Candidate(route, tr("directions"), range(run[0].start, run[-1].end), slip)


def _counts(run: list[MoveToken]) -> Iterator[list[int | None]]:
    """What the numbers in a run may be, the likeliest first: its steps' numbers, or how often to move."""

    def number(found: list[str]) -> int | None:
        return (NUMERALS.get(found[0].lower()) or int(found[0])) if found else None

    before = [number(COUNT.findall(token.before.rpartition("\n")[2])[-1:]) for token in run]
    after = [number(COUNT.findall(token.after.partition("\n")[0])) for token in run]
    given = [count for count in before[1:] if count is not None]
    numbered = len(given) == len(run) - 1 > 1 and all(b - a == 1 for a, b in pairwise(given))
    repeated = any(after[:-1]) and (not numbered or after[:-1] != before[1:])
    if not (repeated or (given and not numbered) or run[-1].after[:1].isdigit()):
        yield [None] * len(run)
    if after[-1] or not before[0]:
        yield after
    if before[0] or not after[-1]:
        yield before


def _walk(ways: list[list[Direction]], counts: list[int | None], referee: Referee) -> Route:
    maze = referee.maze
    most = max(maze.rows, maze.cols)  # more would only go further off the edge
    moves = []
    for (*first, last), count in zip(ways, counts, strict=True):
        moves += [*first, *[last] * min(count or 1, most)]
    downs, rights = zip(*(way.delta for way in moves), strict=True)
    row, col = maze.ends[0]
    return tuple(map(Cell, accumulate(downs, initial=row), accumulate(rights, initial=col)))


def _slip(run: list[MoveToken], all_counted: bool) -> int | None:
    """Where a word in or beside the run may be a mistyped move, or may change what a move means."""
    joiners = [_words(token.before) for token in run[1:]]
    each_its_own_line = all("\n" in token.before for token in run[1:])
    regular = len(set(joiners)) == 1 < len(joiners) and (each_its_own_line or all_counted)
    for token, joiner in zip(run[1:], joiners, strict=True):
        if joiner and not regular and (not all_counted or _looks_like_moves(token.before)):
            return token.start
    before, after = run[0].before.rpartition(":")[2], run[-1].after
    gaps = [before.rpartition("\n")[2] + " " + after.partition("\n")[0], *(token.before for token in run[1:])]
    if all_counted and len({len(COUNT.findall(gap)) for gap in gaps}) > 1:
        return run[0].start  # a count has lost its direction
    beside = re.findall(r"[^\W\d]+", before)[-1:] + re.findall(r"[^\W\d]+", after)[:1]
    in_a_sentence = re.search(r"\w[ ,]*$", before.rpartition("\n")[2]) or re.match(r"[ ,]*\w|\W*\.\.", after)
    stands_out = all_counted or (
        len(run) == 1 and run[0].word.isupper() and not re.match(r"\w| *\.\.", after)
    )
    if any(map(_looks_like_moves, beside)) or (in_a_sentence and not stands_out):
        return run[-1].start
    return None


def _looks_like_moves(text: str) -> bool:
    def is_close(word: str) -> bool:
        mostly_moves = 3 * sum(letter in "RDLU右下左上" for letter in word) > 2 * len(word) - 2
        alone = len(word.encode()) <= 2 + (len(word) == 1) and word not in ("步", "格", "X", "GO", "IS")
        return alone or mostly_moves or (word != "DONE" and bool(get_close_matches(word, WORDS, cutoff=0.74)))

    return any(is_close(word) for word in re.findall(r"[^\W\d_]+", text.upper()) if len(word) < 1000)
