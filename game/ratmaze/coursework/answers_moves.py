"""Routes printed as directions: RD, ES, ['East', 'South'], 右 下."""

import re
from itertools import accumulate, chain

from ratmaze.coursework.routes import Reading, Route
from ratmaze.i18n import tr
from ratmaze.maze.directions import ALL_DIRECTIONS, BY_DELTA, Direction, has_diagonals
from ratmaze.maze.grid import Cell
from ratmaze.maze.orders import NAMES
from ratmaze.maze.rules import Rules

COMPASS_WORDS = "EAST SOUTH WEST NORTH SOUTHEAST SOUTHWEST NORTHWEST NORTHEAST"
CHINESE_DIAGONALS = "右下 左下 左上 右上 东南 西南 西北 东北"
WORDS = (
    NAMES
    | dict(zip(COMPASS_WORDS.split(), ALL_DIRECTIONS, strict=True))
    | dict(zip(CHINESE_DIAGONALS.split(), ALL_DIRECTIONS[4:] * 2, strict=True))
)
RUN = re.compile("[RDLU]+|[ESWN]+|[右下左上]+|[东南西北]+|[→↓←↑↘↙↖↗]+")
LENGTH = re.compile(
    r"\b(?:LENGTH|STEPS|MOVES|COST)[ :=]{1,3}\d{1,9}(?![\d:.)])|(?:长度|步数)[ :=为是]{0,3}\d{1,9}"
    r"|\b(?:LENGTH|STEPS|MOVES|COST)[ :=]{1,3}\d{1,9}[.)]?$|共? ?(?<!\d)\d{1,9} ?(?:(?:STEP|MOVE)S?\b|步)"
)
LEAD_IN = re.compile(r"[:?为是]|=(?!>)|\bIS\b")
HYPHEN = re.compile(r"\b(NORTH|SOUTH|UP|DOWN)[-_](EAST|WEST|LEFT|RIGHT)\b")
TOKEN = re.compile(r"[^\W\d_向往走]+|[→↓←↑↘↙↖↗]+")
FILLERS = {"YES", "GO", "MOVE", "STEP", "THEN", "PATH", "ROUTE", "路径"}
MAY_HOLD_MOVES = re.compile("[RDLUESWN右下左上东南西北↓←↑↘↙↖↗]|^[→ ]+$")
COORDINATES = re.compile(r"\d ?, ?-?\d|\dC\d")


def read_moves(lines: list[str], rules: Rules) -> Reading | None:
    rows = [
        words for line in map(str.upper, lines) if MAY_HOLD_MOVES.search(line) and (words := _words(line))
    ]
    if not rows:
        return None
    words = list(chain.from_iterable(rows))
    # With four directions DR is two moves, unless it stands in a list of single ones.
    diagonals = has_diagonals(rules.order) or (len(words) > 1 and all(word in WORDS for word in words))
    stretches: list[list[Direction]] = []
    for row in rows:
        moves = [_moves(word, diagonals) for word in row]
        stretches += moves if all(len(run) > 1 for run in moves) else [list(chain.from_iterable(moves))]
    return Reading(_walk(stretches, rules), tr("directions"))


def _words(line: str) -> list[str]:
    """The directions on a line that has nothing else but a lead-in and a length."""
    line = LEAD_IN.split(LENGTH.sub(" ", line))[-1]
    if COORDINATES.search(line):
        return []
    words = [word for word in TOKEN.findall(HYPHEN.sub(r"\1\2", line)) if word not in FILLERS]
    if any(word[0].isalpha() for word in words):
        words = [word for word in words if word != "→"]  # it only joins them
    return words if all(word in WORDS or RUN.fullmatch(word) for word in words) else []


def _moves(word: str, diagonals: bool) -> list[Direction]:
    if word in WORDS and (diagonals or not RUN.fullmatch(word)):
        return [WORDS[word]]
    return [WORDS[letter] for letter in word]


def _walk(stretches: list[list[Direction]], rules: Rules) -> list[Route]:
    """Stretches are joined, as wrapped lines are, unless they are routes of their own."""
    entrance, exit = rules.maze.ends
    whole_way = (exit.row - entrance.row, exit.col - entrance.col)
    deltas = {way: delta for delta, way in BY_DELTA.items()}
    routes = [[entrance]]
    for stretch in stretches:
        downs, rights = zip(*map(deltas.__getitem__, stretch), strict=True)
        is_whole = len(stretch) > 1 and (sum(downs), sum(rights)) == whole_way
        has_ended = routes[-1][-1] == exit and len(stretch) > 1 and not rules.crumbs
        if len(routes[-1]) > 1 and (is_whole or has_ended):
            routes.append([entrance])
        row, col = routes[-1].pop()
        routes[-1] += map(Cell, accumulate(downs, initial=row), accumulate(rights, initial=col))
    return list(map(tuple, routes))
