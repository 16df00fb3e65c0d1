"""Reading what a student's program printed: the routes in it, in each form that they take."""

import re
import unicodedata

from ratmaze.coursework.answers_cells import read_cells
from ratmaze.coursework.answers_drawn import RouteOver, drawn_route, take_out_grids
from ratmaze.coursework.answers_moves import read_moves
from ratmaze.coursework.routes import Reading
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell
from ratmaze.maze.rules import Rules

MOST_CHARACTERS = 16 * 2**20
COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")
NO_ROUTE = re.compile(
    r"\bno (?:\w{1,12} )?(?:path|route|solution|way)s?\b|\b(?:unsolvable|unreachable|impossible)\b"
    r"|\b(?:path|route|solution)s? (?:was |is |does ?)?(?:not|n't) (?:found|exist)"
    r"|(?:not|n't) (?:be )?(?:solvable|reachable|solved?|reach(?:ed)?"
    r"|find (?:a|any|the) (?:path|route|way))\b"
    r"|(?:没有?|无|不存在|找不到|未找到|未能找到)(?:找到)?(?:可[行走通]的?|任何|一条)?(?:通路|路径|路线|出路|路|解)"
    r"|(?:通路|路径|路线)不存在|走不出|无法(?:到达|走出|找到)|不可达"
    r"|(?:^|:) {0,8}(?:-1|no|none|false|\[\]|无|没有)[.!。 ]{0,8}$"
    r"|^(?:routes|paths): 0$|^0 (?:routes|paths)\b|[共有] ?0 ?条"
)
NO_ROUTE_HINT = re.compile("no|n't|un|im|-1|false|[没无不未条]|\\[\\]|routes|paths")
ONLY_MENTIONS = re.compile(  # as a prompt, a README or source code does
    r"\b(?:if|when|whether|unless|otherwise|else|prints|outputs|returns|reports|says|handles?|mazes)\b"
    r"|如果|若|表示|否则|是否|情况|[则会就时]\W?(?:输出|打印|返回|提示)"
    r"|(?:print\w{0,2}|puts) ?\(|<<|\breturn\b|^(?://|/\*|# )"
)
LONGEST_STATEMENT = 120  # characters after any prompt; more is a paragraph
NO_MOVES = re.compile(r"(?i)\s*(?:yes\s*)?(?:0\s*)?(?:\[\]\s*)?")


def read_answer(text: str, rules: Rules, known: RouteOver, column_first: bool | None = None) -> list[Reading]:
    """Each form in which the text gives its routes, the surest first. Raises a Problem if there is none."""
    if len(text) > MOST_CHARACTERS:
        raise Problem(tr("It is longer than {limit} MB.", limit=MOST_CHARACTERS >> 20))
    maze = rules.maze
    text = unicodedata.normalize("NFKC", COLOUR_CODE.sub("", text)).replace("\ufeff", "").replace("−", "-")
    if 1 < maze.cols <= 3 and maze.rows > 1:  # as a Python list on one line, its rows would pass for cells
        text = text.replace(str(maze.matrix.tolist()), "")
    lines, drawings = take_out_grids(text.splitlines(), maze)
    rest = "\n".join(lines)
    if maze.start == maze.exit and text and NO_MOVES.fullmatch(rest):
        return [Reading([maze.ends[:1]], tr("no moves"))]
    readings = [found for found in (read_cells(rest, rules, column_first), read_moves(lines, rules)) if found]
    if _says_no_route(rest.lower()):
        if readings:
            raise Problem(tr("It gives a route, and also says that there is none."))
        return [Reading([], tr("no route"))]  # a drawing beside it shows where the search went
    try:
        readings += [_read_drawings(drawings, rules, known)] if drawings else []
    except Problem:
        if not readings:
            raise
    if not readings:
        raise Problem(
            tr("No route can be read in it, nor “no route”.") if text.strip() else tr("It is empty.")
        )
    return readings


def _read_drawings(drawings: list[frozenset[Cell]], rules: Rules, known: RouteOver) -> Reading:
    """One for each route; but of frames that show a search growing, the last."""
    if not all(marked.issuperset(rules.maze.ends) for marked in drawings):
        drawings = drawings[-1:]
    return Reading([drawn_route(marked, rules, known) for marked in dict.fromkeys(drawings)], tr("a drawing"))


def _says_no_route(text: str) -> bool:
    if not NO_ROUTE_HINT.search(text):  # far quicker, on a long route
        return False
    lines = (line.strip() for line in text.splitlines() if NO_ROUTE_HINT.search(line))
    return any(
        NO_ROUTE.search(line)
        and not ONLY_MENTIONS.search(line)
        and len(line.rpartition(":")[2]) <= LONGEST_STATEMENT
        for line in lines
    )
