"""Judging what one program prints for many mazes, which must all be read in the same way."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ratmaze.coursework.marking import Mark, Marker, Verdict
from ratmaze.coursework.route_forms import as_cells
from ratmaze.coursework.testing.cases import count_routes, fewest_moves
from ratmaze.coursework.testing.wording import WORD, ShortAnswer, Tokens, Wording, tokens_of
from ratmaze.i18n import joined, phrase, tr
from ratmaze.maze.directions import CLOCKWISE, RDLU, Order, has_diagonals
from ratmaze.maze.grid import Maze
from ratmaze.maze.tiles import OPEN
from ratmaze.solvers.bfs import BFS
from ratmaze.solvers.solver import Limits, Solver

FEWEST_FOLLOWED = 2  # corridors; a route through two of them is no accident
SHORT_ANSWERS = {
    "length": phrase("It prints no route, so it was judged only on the length of the shortest."),
    "count": phrase("It prints no route, so it was judged only on how many there are."),
    "yes-or-no": phrase("It prints no route, so it was judged only on whether there is one."),
}
FALSE_CLAIM = phrase("It answers as if there were a route, but there is none.")
CLAIMS_SHORTEST = re.compile(
    r"(?i)shortest|fewest|\bmin\w* (?:number of )?(?:step|move|dist|length)|最短|最[少小].{0,8}步"
)
COMPARES = re.compile(
    r"(?is)(?=.*(?:dfs|depth|深度))(?=.*(?:bfs|breadth|广度))"
)  # then which route is meant?
DISCLAIMS = re.compile(r"(?i)\bnot\b|n't|不一定|未必|不是|不保证|非最")
NAMES_A_LENGTH = re.compile(r"(?i)length|step|move|dist|short|cost|min|长|步|距离|最[短少小]")
STATED_LENGTH = re.compile(
    r"(?im)(?:(?:^|[^\w ]|path|route|total|est|imum|its|the|最短|路径|路线|通路|总|的) ?(?:length|长度)"
    r"|(?:shortest|minimum|最短|最少)[^\n\d(\[]{0,20}(?:steps|moves|distance|步数|距离))"
    r"[^\n\d(\[]{0,8}(\d{1,9})\b(?! ?[,.]\d)"
)


class Failure(NamedTuple):
    kind: str  # equal for failures that the same bug is likely to cause
    reason: str
    sure: bool = True  # else the fault may be in our reading


@dataclass
class Examiner:
    solver: Solver
    order: Order
    limits: Limits
    exact: bool = False
    shortest: bool = False

    # The rest is learnt from the program.
    column_first: bool = field(default=False, init=False)
    origin: int | None = field(default=None, init=False)
    read_as: str = field(default="", init=False)
    short_answer: ShortAnswer | None = field(default=None, init=False)
    counts_routes: bool = field(default=False, init=False)
    claims_shortest: bool = field(default=False, init=False)
    went_round: bool = field(default=False, init=False)  # whether a route that passed was not a shortest
    _wording: Wording = field(default=Wording(), init=False)
    _length_extra: int | None = field(default=None, init=False)

    @property
    def judged(self) -> str:
        if not self.short_answer:
            return "route"
        return (
            "length"
            if self.short_answer.extra is not None
            else "count"
            if self.counts_routes
            else "yes-or-no"
        )

    @property
    def notes(self) -> list[str]:
        """What a person should know of how it was judged."""
        if self.short_answer:
            return [tr(SHORT_ANSWERS[self.judged])]
        if self.claims_shortest and not self.shortest:
            return [tr("It calls its route the shortest, so it was held to that.")]
        if self.went_round and not self.shortest:
            return [tr("Its routes are not always the shortest. Add --shortest to ask for that.")]
        return []

    def follows(self, corridor: Maze, output: str) -> bool:
        """Whether it prints this corridor's route, even if without an end or with its corners cut."""
        return any(self._follows(corridor, output, column_first) for column_first in (False, True))

    def denies(self, maze: Maze, output: str) -> bool:
        mark = self._marker(maze).mark(output, self.column_first)
        return mark.verdict is Verdict.WRONG and not mark.route

    def learn(self, corridors: Mapping[Maze, str], blocked: Mapping[Maze, str]) -> int:
        """From what was printed for the probes. Returns on how many corridors the answer follows the maze."""
        followed = {
            way: {maze: text for maze, text in corridors.items() if self._follows(maze, text, way)}
            for way in (False, True)
        }
        self.column_first = max(followed, key=lambda way: len(followed[way]))
        outputs = followed[self.column_first]
        if len(outputs) >= FEWEST_FOLLOWED:
            self._learn_routes(outputs, blocked)
        elif self._learn_short_answer(corridors, blocked):
            outputs = dict(corridors)
        else:
            return 0
        self.claims_shortest = all(
            any(CLAIMS_SHORTEST.search(line) and not DISCLAIMS.search(line) for line in text.splitlines())
            and not COMPARES.match(text)
            for text in outputs.values()
        )
        return len(outputs)

    def judge(self, maze: Maze, output: str) -> Failure | None:
        if self.short_answer:
            return self._judge_number(maze, self.short_answer, tokens_of(maze, output))
        marker = self._marker(maze)
        mark = marker.mark(output, self.column_first)
        if not mark.passed and self._wording.denies(maze, output, bool(mark.route)):
            mark = marker.mark("no route")
        if (
            mark.verdict is Verdict.UNREADABLE
            and marker.fewest_moves is None
            and self._wording.claims(output)
        ):
            return Failure("claim", tr(FALSE_CLAIM))
        if not mark.passed:
            return self._not_passed(mark, marker, output)
        if mark.route and self.origin not in (None, mark.frame.origin):
            reason = tr(
                "It counts in two ways. For this maze: {here}. For others: {usual}.",
                here=mark.read_as,
                usual=self.read_as,
            )
            return Failure("origin", reason)
        # It may print one search's route, and another's length.
        states_fewest = (marker.fewest_moves or 0) + (self._length_extra or 0) in _stated_lengths(output)
        self.went_round |= mark.shortest is False
        if (self.shortest or self.claims_shortest) and mark.shortest is False:
            reason = tr(
                "The route is legal, but not a shortest. Moves: {moves}; fewest: {n}.",
                moves=len(mark.route) - 1,
                n=marker.fewest_moves,
            )
            return Failure("shortest", reason, self.shortest or not states_fewest)
        if mark.route and self._length_extra is not None and (stated := _stated_lengths(output)):
            length = len(mark.route) - 1 + self._length_extra
            if length not in stated:
                reason = tr(
                    "It gives the length as {given}, but its route has {n}.", given=stated[-1], n=length
                )
                return Failure("length", reason, not states_fewest)
        if self.exact and mark.verdict is not Verdict.EXACT:
            return Failure("exact", self._not_exact(mark, marker))
        return None

    def _marker(self, maze: Maze) -> Marker:
        return Marker(maze, self.solver, self.order, self.limits)

    def _follows(self, corridor: Maze, output: str, column_first: bool) -> bool:
        mark = self._marker(corridor).mark(output, column_first)
        cells = set(mark.route) - set(corridor.ends)
        open_cells = sum(corridor.contains(cell) and corridor.ringed[cell] == OPEN for cell in cells)
        if mark.passed or open_cells == len(cells) == _length(corridor) - 1:
            return bool(mark.route)
        return bool(cells) and Marker(corridor, BFS, CLOCKWISE).mark(output, column_first).passed

    def _learn_routes(self, outputs: Mapping[Maze, str], blocked: Mapping[Maze, str]) -> None:
        marks = [self._marker(maze).mark(text, self.column_first) for maze, text in outputs.items()]
        if passed := next((mark for mark in marks if mark.passed), None):
            self.origin, self.read_as = passed.frame.origin, passed.read_as
        self._wording = Wording.learnt(outputs, blocked)
        for extra in (0, 1):
            if all(_stated_lengths(text)[-1:] == [_length(maze) + extra] for maze, text in outputs.items()):
                self._length_extra = extra

    def _learn_short_answer(self, corridors: Mapping[Maze, str], blocked: Mapping[Maze, str]) -> bool:
        said = defaultdict(set)
        for maze, text in corridors.items():
            said[tokens_of(maze, text)].add(_length(maze))
        answer = ShortAnswer.learnt(said, {tokens_of(maze, text) for maze, text in blocked.items()})
        (maze, found), denial = next(iter(corridors.items())), next(iter(blocked.values()))
        if found.count("\n") >= denial.count("\n") + maze.rows:  # what we took for an echo shows its route
            answer = None
        self.short_answer = answer
        if answer and answer.extra is not None:
            self.read_as = tr("a length in cells") if answer.extra else tr("a length in moves")
        else:
            self.read_as = tr("yes or no")
        return bool(answer)

    def _judge_number(self, maze: Maze, answer: ShortAnswer, tokens: Tokens) -> Failure | None:
        given, fewest = answer.read(maze, tokens), fewest_moves(maze, self.order)
        if given is None:
            return Failure("unread", tr("It is not like what it printed for the other mazes."), sure=False)
        has_words = any(map(WORD.match, tokens))
        if fewest is None and given:
            return Failure("claim", tr(FALSE_CLAIM))
        if fewest is None:  # "Length: 0" may be its way to say so, or a case that it forgot
            is_unclear = has_words and answer.extra is not None and answer.no[:1] == ("0",)
            return Failure("claim", tr(FALSE_CLAIM), sure=False) if is_unclear else None
        if not given:
            return Failure("denial", self._marker(maze).mark("no route").reason)
        if answer.extra is not None:
            failure = self._judge_length(given, fewest + answer.extra, has_words)
            # On a corridor, a count of the cells that were visited looks just like a length.
            is_length = not has_words or NAMES_A_LENGTH.search(" ".join(tokens))
            return failure._replace(sure=False) if failure and not is_length else failure
        if given > 1 and not self.counts_routes:  # until now its 1 could have meant yes
            self.counts_routes, self.read_as = True, tr("the number of routes")
        if self.counts_routes and given != (count := count_routes(maze, self.order)):
            return Failure("count", tr("It counts {given} routes, but there are {n}.", given=given, n=count))
        return None

    def _judge_length(self, given: int, least: int, has_words: bool) -> Failure | None:
        if given == least:
            return None
        reason = tr("It gives the length as {given}, but the shortest route has {n}.", given=given, n=least)
        # Every route between two cells has an even number of moves, or every one an odd number.
        may_be_a_route = given > least and ((given - least) % 2 == 0 or has_diagonals(self.order))
        if may_be_a_route and has_words and not (self.shortest or self.claims_shortest):
            advice = tr("If it is meant to be the shortest, add --shortest.")
            return Failure("longer", joined(reason, advice), sure=False)
        return Failure("length", reason)

    def _not_passed(self, mark: Mark, marker: Marker, output: str) -> Failure:
        kind = re.sub(r"-?\d+", "", mark.reason)
        if mark.verdict is Verdict.UNREADABLE:
            return Failure(kind, tr("Its output cannot be read. {reason}", reason=mark.reason), sure=False)
        if marker.mark(output, not self.column_first).passed:
            hint = tr("With rows and columns swapped it would be right: are they mixed up?")
            return Failure(kind, joined(mark.reason, hint))
        return Failure(kind, mark.reason)

    def _not_exact(self, mark: Mark, marker: Marker) -> str:
        reason = tr("It is legal, but not the solver’s answer. {reason}", reason=mark.reason)
        if self.solver.lists_routes or not marker.expected:
            return reason
        cells = np.array([marker.maze.index(cell) for cell in marker.expected], np.int32)
        route = as_cells(marker.maze, cells, self.order, 1 if self.origin is None else self.origin)
        return joined(reason, tr("The solver’s route is {route}.", route=route))


def _length(corridor: Maze) -> int:
    return fewest_moves(corridor, RDLU) or 0


def _stated_lengths(output: str) -> list[int]:
    return [int(number) for number in STATED_LENGTH.findall(output)]
