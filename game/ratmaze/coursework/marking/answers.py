"""Finding the route in what a student typed or a program printed.

People's words cannot be listed, but a long legal route does not arise by chance. So each stretch of cells,
of directions or of the maze's shape is a candidate, all else is talk, and the maze decides among them.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ratmaze.coursework.marking.cells import read_cells
from ratmaze.coursework.marking.drawings import RouteOver, find_blocks
from ratmaze.coursework.marking.moves import read_moves
from ratmaze.coursework.marking.routes import Candidate, Referee, overlap
from ratmaze.coursework.worksheets import instructions
from ratmaze.i18n import Problem, in_every_language, tr

MOST_CHARACTERS = 16 * 2**20
COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")
NARROW = 4  # columns: the rows of such a maze look like a table of cells

# "No route" leaves no evidence in the maze, so it alone is known by its words.
_ROUTE = r"(?:path|route|solution|way|exit|escape)s?"
_ROUTE_ZH = "(?:通路|路径|路线|出路|出口|道路|解|路)"
NO_ROUTE = re.compile(
    rf"\bno[ _](?:(?:valid|possible|such|feasible|available|open|legal) )?{_ROUTE}\b"
    r"|\b(?:unsolvable|unreachable|impossible)\b"
    rf"|\b{_ROUTE} (?:was |is |does ?|could ?|can ?)?(?:not|n't) (?:be )?(?:found|exist)"
    r"|(?:not|n't|unable to|failed to) (?:be )?(?:solvable|reachable|solved?|reach(?:ed)?|escape"
    rf"|get (?:to|out)|(?:find |have )?(?:a|any|the) (?:valid )?{_ROUTE})\b"
    rf"|(?:没有?|无法?|不存在|找不到|未能?|不能)(?:找到)?"
    rf"(?:从.{{2,24}}?的|可[行走通]的?|有效的?|任何|一条)*{_ROUTE_ZH}"
    rf"|{_ROUTE_ZH}不存在|走不[出通到]|到不了|出不去|(?:无法|不能)(?:到达|走出|走通|抵达)|不可达"
    r"|[共有] ?0 ?条"
    rf"|(?:^|(?:\d(?=:)|{_ROUTE}|{_ROUTE_ZH}|result|answer|solv|reach|found|length|steps|结果|答案|步数)"
    r"[^:=]{0,24}[:=?])[ \"]*(?:-1|no|none|null|false|not found|\[\]|无|没有|否)\W*$"
    r"|^(?:routes|paths): 0$|^(?:found )?0 (?:routes|paths)\b"
)
ONLY_MENTIONS = re.compile(  # as a prompt, a README, source code or a step of the search does
    r"\b(?:if|when|whether|unless|otherwise|else|prints|outputs|returns|reports|says|handles?|mazes)\b"
    r"|如果|若|表示|否则|是否(?!.*:)|情况|[则会就时]\W?(?:输出|打印|返回|提示)|,\W*(?:回溯|[退返]回|回退|back)"
    r"|[就则](?:出栈|回|退)|backtracking|(?:print\w{0,2}|puts) ?\(|<<|\breturn\b|^(?://|/\*|# )"
)
LONGEST_STATEMENT = 160  # characters after any prompt; more is a paragraph
FEW_BYTES = 20  # as in "Sorry, there is"
FEW_CELLS = 4  # as a reason for "no route" may name
NO_MOVES = re.compile(r"(?i)\s*(?:yes\s*)?(?:0\s*)?(?:\[\]\s*)?")
RULER = re.compile(r"(?:0 +)?1 +2 +3 +4 +5.*")
MAY_BE_A_ROUTE = re.compile(
    r"(?:(?<!\d)\d{1,3}[^\w\n]{1,4}[A-Za-z]?){7}|[RDLU]{2}\w?[RDLU]{3}|[RDLU]{3}\w[RDLU]{2}"
)


class Unreadable(Problem):
    """A person must look."""

    def __init__(self, cause: str, text: str = "", at: int | None = None, column_first: bool = False) -> None:
        self.line = None if at is None else text.count("\n", 0, at) + 1
        self.column_first = column_first  # whether --first would settle it
        super().__init__(cause if at is None else tr("Line {line}: {cause}", line=self.line, cause=cause))


def cleaned(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(tr("It is longer than {limit} MB.", limit=MOST_CHARACTERS >> 20))
    text = unicodedata.normalize("NFKC", COLOUR_CODE.sub("", text)).replace("\ufeff", "").replace("−", "-")
    for prompt in instructions.ROUTE_PROMPTS:  # whose "if" would make a mere mention of "no route"
        for words in in_every_language(prompt):
            text = re.sub(
                re.escape(unicodedata.normalize("NFKC", words)) + "[ _:]*", "route: ", text, flags=re.I
            )
    return "\n".join(text.splitlines())


def without(text: str, spans: Iterable[range], filler: str = " ") -> str:
    """With those stretches blanked, and all else where it was."""
    parts, done = [], 0
    for span in sorted(spans, key=lambda span: span.start):
        lines = text[max(done, span.start) : span.stop].split("\n")
        parts += [text[done : span.start], "\n".join(filler * len(line) for line in lines)]
        done = max(done, span.stop)
    return "".join(parts) + text[done:]


def read_answer(
    text: str, referee: Referee, known: RouteOver, column_first: bool | None
) -> list[Candidate] | None:
    """The routes that a cleaned text claims: an empty list for "no route", and None if it says neither.

    Either all are legal, or there is one that is wrong beyond doubt. Otherwise it raises Unreadable.
    """
    maze = referee.maze
    blocks = find_blocks(text, referee, known)
    rest = without(text, [span for span, drawing in blocks if not drawing or drawing.slip is None])
    candidates = _written(rest, referee, column_first) + [block.drawing for block in blocks if block.drawing]
    is_drawn = any(block.drawing for block in blocks)
    if blocks and maze.cols <= NARROW and (is_drawn or not (candidates or any(_denials(rest)))):
        for echo in ([blocks[0].span] * (not blocks[0].drawing), []):
            listed = _written(other := without(text, echo), referee, column_first)
            if any(referee.is_evident(found.route) for found in listed):
                rest, candidates = other, listed
                break
    if maze.start == maze.exit and text and NO_MOVES.fullmatch(rest):
        return [Candidate(maze.ends[:1], tr("no moves"), range(0))]
    return _claimed(rest, candidates, referee)


def _written(text: str, referee: Referee, column_first: bool | None) -> list[Candidate]:
    """Directions beside the cells of a list only annotate it, unless they are a route by themselves."""
    cells = sorted(read_cells(text, referee, column_first), key=lambda found: found.span.start)
    if any(referee.is_legal(found.route) for found in cells):
        return cells + list(read_moves(without(text, [found.span for found in cells], "z"), referee))
    text = re.sub(r"[(\[] ?\d+ ?, ?\d+ ?[)\],]", lambda cell: "z" * len(cell[0]), text)
    moves = read_moves(text, referee)
    return cells + [
        way
        for way in moves
        if referee.is_legal(way.route) or not any(overlap(way.span, found.span) for found in cells)
    ]


def _claimed(text: str, candidates: list[Candidate], referee: Referee) -> list[Candidate] | None:
    legal = [found for found in candidates if referee.is_legal(found.route)]
    arriving = [found for found in candidates if found.route[-1] == referee.maze.ends[1]]
    for at, is_plain in _denials(text):
        if legal and not is_plain:
            continue  # it explains the method, or a drawing's symbols
        if any(referee.is_whole(found.route) or len(found.route) > FEW_CELLS for found in arriving):
            raise Unreadable(tr("It gives a route, and also says that there is none."), text, at)
        if not is_plain:
            _refuse_any_doubt(without(text, [found.span for found in candidates if len(found.route) > 1]), [])
        return []  # any cells or marks beside it show where the search went
    if legal:
        cells = set(legal[-1].route)
        for other in arriving:
            # A list of all that the search visited takes in the route, and is no rival to it.
            if other not in legal and referee.is_whole(other.route) and not cells < set(other.route):
                cause = tr("This route is not legal, but the answer also gives one that is.")
                raise Unreadable(cause, text, other.span.start)
        return [found for found in legal if found.read_as == legal[0].read_as]
    _refuse_any_doubt(text, candidates)
    return (arriving or candidates)[-1:] or None


def _refuse_any_doubt(text: str, candidates: list[Candidate]) -> None:
    """Before an answer is called wrong, all that could be its route must have been understood."""
    for found in candidates:
        if found.legal_column_first:
            cause = tr("Read column first it is a legal route, but nothing shows that it is written so.")
            raise Unreadable(cause, text, found.span.start, column_first=True)
    rulers = [range(*ruler.span()) for ruler in RULER.finditer(text)]
    stray = MAY_BE_A_ROUTE.search(without(text, [found.span for found in candidates] + rulers))
    slips = [found.slip for found in candidates if found.slip is not None] + (
        [stray.start()] if stray else []
    )
    if slips:
        raise Unreadable(
            tr("This may be part of the route, but it cannot be read for certain."), text, slips[0]
        )


def _denials(text: str) -> Iterator[tuple[int, bool]]:
    """Where a sentence says that there is no route, and whether it says little else."""
    for line in re.finditer(r"[^\n]+", text.lower().replace("’", "'")):
        if len(line[0].rpartition(":")[2]) <= LONGEST_STATEMENT:
            for sentence in re.split(r"(?<=[.。!;]) *(?=\w)", line[0].strip()):
                if (said := NO_ROUTE.search(sentence)) and not ONLY_MENTIONS.search(sentence):
                    yield line.start(), len(sentence.encode()) <= len(said[0].encode()) + FEW_BYTES
