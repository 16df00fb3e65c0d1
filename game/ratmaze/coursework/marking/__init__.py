"""The verdict on a student's answer."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, cached_property

from ratmaze.coursework.marking.answers import MOST_CHARACTERS, Unreadable, cleaned, read_answer, without
from ratmaze.coursework.marking.key import Key, MarkedTable
from ratmaze.coursework.marking.routes import Candidate, Frame, Referee, Route, misnumbered
from ratmaze.coursework.marking.solver_routes import SolverRoutes
from ratmaze.i18n import joined, phrase, tr
from ratmaze.jobs import finish
from ratmaze.maze.directions import Order, order_name
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import Rules
from ratmaze.search.solution import solve
from ratmaze.search.trace import Trace
from ratmaze.solvers.bfs import BFS
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Limits, Solver

PARTS = {"route": phrase("the route"), "counts": phrase("the counts"), "table": phrase("the table")}
FEWEST_WALLS = 3  # on a route that is legal only with walls and floor exchanged


class Verdict(StrEnum):
    EXACT = "exact"
    VALID = "valid"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    reason: str
    read_as: str = ""
    route: Route = ()  # from the entrance; of several, the first shortest
    move: int | None = None  # the first bad one, from 1
    differs_at: int | None = None  # the first move that is not the solver's
    shortest: bool | None = None  # for a legal route
    given_by: tuple[str, str] | None = None  # a solver and an order that give a valid route
    frame: Frame = field(default_factory=Frame)
    ambiguous: bool = False  # not passed, but it would be if it were known to be column first
    line: int | None = None  # the one at fault, if it is unreadable
    row: int | None = None  # the table's first wrong one
    parts: tuple[tuple[str, bool], ...] = ()  # each of PARTS that was marked, and whether it is right
    counts: tuple[str, ...] = ()  # the labels of those that it gives

    @property
    def passed(self) -> bool:
        return self.verdict in (Verdict.EXACT, Verdict.VALID)


class Marker:
    """Marks any number of answers to one maze. What they have in common is worked out once."""

    def __init__(
        self, maze: Maze, solver: Solver, order: Order, limits: Limits | None = None, worksheet: bool = False
    ) -> None:
        """Raises a Problem if the solver makes no sense on this maze.

        Only a `worksheet` says how to search and count, so only there can counts or a table be wrong.
        """
        self.maze, self.solver, self.order, self.worksheet = maze, solver, order, worksheet
        self._solvers = SolverRoutes(maze, solver, order)
        self.rules = self._solvers.rules(order)
        solver.check(self.rules)
        self._referee = Referee(self.rules)
        self._trace = Trace(maze, solver, order, limits)  # it runs only when it is asked to
        self._key = Key(self._trace)
        self._cell_set = cache(frozenset[Cell])

    @property
    def expected(self) -> Route:
        """The solver's route; no cells if there is none, or if the solver gives up."""
        return self._solvers.route(self.solver, self.order)

    @property
    def fewest_moves(self) -> int | None:
        """None if there is truly no route."""
        route = self._solvers.route(BFS, self.order)
        return len(route) - 1 if route else None

    def mark(self, text: str, column_first: bool | None = None) -> Mark:
        """Unless `column_first` is given, the answer itself has to show which it is."""
        try:
            text = cleaned(text)
            mark = self._mark_parts(text, column_first)
        except Unreadable as doubt:
            mark = Mark(Verdict.UNREADABLE, str(doubt), line=doubt.line, ambiguous=doubt.column_first)
        if mark.shortest is None and not mark.passed and self._is_legal_if_exchanged(text, column_first):
            reason = tr("It is legal only with walls and floor exchanged. Say which is the wall with --wall.")
            return Mark(Verdict.UNREADABLE, reason)
        return mark

    def _mark_parts(self, text: str, column_first: bool | None) -> Mark:
        table = self._table_in(text)
        rest = without(text, [table.span]) if table else text
        counts = self._key.given_counts(rest) if self.worksheet else {}
        routes = read_answer(rest, self._referee, self._route_over, column_first)
        if routes is not None:
            mark = self._mark_routes(routes) if routes else self._mark_no_route()
        elif table:  # which shows the route well enough
            mark = Mark(Verdict.EXACT, "", tr("a table of steps"), () if table.wrong_row else self.expected)
        else:
            raise Unreadable(
                tr("No route can be read in it, nor “no route”.") if text.strip() else tr("It is empty.")
            )
        faults = {"route": "" if mark.passed else mark.reason} if routes is not None else {}
        if counts:
            faults["counts"] = self._key.wrong_count(counts)
        if table:
            faults["table"] = table.reason
        parts = tuple((part, not fault) for part, fault in faults.items())
        mark = replace(mark, parts=parts, counts=tuple(counts), row=table.wrong_row if table else None)
        if any(faults.values()):
            mark = replace(mark, verdict=Verdict.WRONG, reason=joined(*faults.values()))
        if self.worksheet or table:
            marked = tr("Marked: {parts}.", parts=tr(", ").join(tr(PARTS[part]) for part in faults))
            mark = replace(mark, reason=joined(mark.reason, marked))
        return mark

    def _table_in(self, text: str) -> MarkedTable | None:
        """Away from a worksheet, a table that is not the solver's is just a program's log."""
        if self.worksheet:
            return self._key.mark_table(text)
        with suppress(Unreadable):
            table = self._key.mark_table(text)
            return table if table and not table.wrong_row else None
        return None

    def _is_legal_if_exchanged(self, text: str, column_first: bool | None) -> bool:
        for referee in self._exchanged if len(text) <= MOST_CHARACTERS else ():
            with suppress(Unreadable):
                for found in read_answer(text, referee, lambda _: None, column_first) or ():
                    if referee.is_legal(found.route) and len(found.route) >= 2 + FEWEST_WALLS:
                        return True
        return False

    @cached_property
    def _exchanged(self) -> list[Referee]:
        """For the maze with walls and floor exchanged, if it has a route; its border may then be a ring."""
        if not self.maze.plain:
            return []
        matrix = 1 - self.maze.matrix
        mazes = [Maze.of(matrix, *self.maze.ends)]
        if min(matrix.shape) > 2 and matrix[[0, -1]].all() and matrix[:, [0, -1]].all():
            mazes.append(Maze.of(matrix[1:-1, 1:-1]))
        rules = [Rules(maze, self.order) for maze in mazes]
        return [Referee(its) for its in rules if finish(solve(its)).outcome is Outcome.SOLVED]

    def _mark_no_route(self) -> Mark:
        if self.fewest_moves is None:
            return Mark(Verdict.EXACT, tr("There is indeed no route."), tr("no route"))
        reason = tr("It says there is no route, but there is one. Fewest moves: {n}.", n=self.fewest_moves)
        return Mark(Verdict.WRONG, reason, tr("no route"), move=1)

    def _mark_routes(self, given: list[Candidate]) -> Mark:
        mark = next(filter(None, map(self._mark_if_wrong, given)), None)
        mark = mark or self._mark_legal([found.route for found in given])
        count = [tr("{count} routes", count=len(given))] * (len(given) > 1)
        return replace(
            mark,
            read_as=tr(", ").join([given[0].read_as, *count]),
            frame=given[0].frame,
            differs_at=self._first_difference(mark.route),
        )

    def _mark_if_wrong(self, found: Candidate) -> Mark | None:
        fault = self._referee.first_fault(found.route) or misnumbered(found.route, found.thirds)
        if not fault:
            return None
        reason = joined(
            fault.explain(found.frame), tr("This maze has no route.") * (self.fewest_moves is None)
        )
        return Mark(Verdict.WRONG, reason, route=found.route, move=fault.move)

    def _mark_legal(self, routes: list[Route]) -> Mark:
        route = min(routes, key=len)
        shortest = len(route) - 1 == self.fewest_moves
        if self.solver.lists_routes:
            return Mark(*self._judge_list(routes), route=route, shortest=shortest)
        if all(other == self.expected for other in routes):
            reason = tr("It is the solver’s route. Moves: {moves}.", moves=len(route) - 1)
            return Mark(Verdict.EXACT, reason, route=route, shortest=shortest)
        return self._mark_valid(route, shortest)

    def _mark_valid(self, route: Route, shortest: bool) -> Mark:
        runs = self._solvers.candidates(shortest)
        given_by = next(
            ((solver.name, order_name(order)) for solver, order, its in runs if its == route), None
        )
        if shortest:
            length = tr("A shortest route. Moves: {moves}.", moves=len(route) - 1)
        else:
            length = tr(
                "Not a shortest route. Moves: {moves}; fewest: {n}.",
                moves=len(route) - 1,
                n=self.fewest_moves,
            )
        if given_by:
            source = tr("{solver} gives it with the order {order}.", solver=given_by[0], order=given_by[1])
        elif self._solvers.tries_all:
            source = tr("No solver gives it, in any order.")
        else:
            source = tr("No solver gives it in the orders that were tried.")
        return Mark(Verdict.VALID, joined(length, source), route=route, shortest=shortest, given_by=given_by)

    def _judge_list(self, routes: list[Route]) -> tuple[Verdict, str]:
        """Legal routes, where all were asked for. The shortest may be given again at the end."""
        if len(routes) > 1 and routes[-1] in routes[:-1] and len(routes[-1]) - 1 == self.fewest_moves:
            routes = routes[:-1]
        if len(set(routes)) < len(routes):
            return Verdict.WRONG, tr("It lists a route more than once.")
        every, complete = self._all_routes
        if len(routes) < len(every) or (not complete and set(routes) == set(every) and self._hit_route_limit):
            count = (
                len(every) if complete else tr("at least {count}", count=len(every) + self._hit_route_limit)
            )
            return Verdict.WRONG, tr(
                "Routes are missing: it lists {n} of {count}.", n=len(routes), count=count
            )
        if not complete:
            return Verdict.VALID, tr("Its routes are legal, but the solver gave up, so some may be missing.")
        if routes == every:
            return Verdict.EXACT, tr("It lists every route, in the solver’s order.")
        return Verdict.VALID, tr("It lists every route, in another order.")

    @property
    def _hit_route_limit(self) -> bool:
        return len(self._all_routes[0]) == self._trace.limits.routes

    @cached_property
    def _all_routes(self) -> tuple[list[Route], bool]:
        """Those that the solver found, and whether they are all."""
        finish(self._trace.complete())
        routes = [self._solvers.cells(route) for route in self._trace.routes or ()]
        return routes, self._trace.outcome is not Outcome.GAVE_UP

    def _first_difference(self, route: Route) -> int | None:
        if not route or not self.expected or route == self.expected:
            return None
        pairs = enumerate(zip(route, self.expected, strict=False))
        ended = min(len(route), len(self.expected))
        return max(1, next((move for move, (given, wanted) in pairs if given != wanted), ended))

    def _route_over(self, cells: frozenset[Cell]) -> Route | None:
        if self._cell_set(self.expected) == cells:
            return self.expected
        routes = (
            route
            for _, _, route in self._solvers.candidates()
            if len(route) == len(cells) or self.rules.layered  # only then can a route cross itself
        )
        return next((route for route in routes if self._cell_set(route) == cells), None)
