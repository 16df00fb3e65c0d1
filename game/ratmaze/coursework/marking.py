"""The verdict on a student's answer."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property, lru_cache

from ratmaze.coursework.answers import read_answer
from ratmaze.coursework.answers_drawn import with_pairs_as_cells
from ratmaze.coursework.direction_numbers import misnumbered
from ratmaze.coursework.routes import Reading, Referee, Route
from ratmaze.coursework.solver_routes import SolverRoutes
from ratmaze.i18n import Problem, joined, tr
from ratmaze.jobs import finish
from ratmaze.maze.directions import Order
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.orders import order_name
from ratmaze.maze.tiles import WALL
from ratmaze.search.trace import Trace
from ratmaze.solvers.bfs import BFS
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.solver import Limits, Solver

PAST_CHANCE = 3  # a route that meets so many walls row first, and none column first, is written column first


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
    route: Route = ()  # from the entrance; of several, the first wrong one, or else the first shortest
    move: int | None = None  # the first bad one, from 1
    differs_at: int | None = None  # the first move that is not the solver's
    shortest: bool | None = None  # for a legal route
    given_by: tuple[str, str] | None = None  # a solver and an order that give a valid route
    column_first: bool = False
    ambiguous: bool = False  # not passed, but it would be if it were known to be column first

    @property
    def passed(self) -> bool:
        return self.verdict in (Verdict.EXACT, Verdict.VALID)


class Marker:
    """Marks any number of answers to one maze. What they have in common is worked out once."""

    def __init__(self, maze: Maze, solver: Solver, order: Order, limits: Limits | None = None) -> None:
        """Raises a Problem if the solver makes no sense on this maze."""
        self.maze, self.solver, self.order, self.limits = maze, solver, order, limits
        self._solvers = SolverRoutes(maze, solver, order)
        self.rules = self._solvers.rules(order)
        solver.check(self.rules)
        self._first_fault = lru_cache(maxsize=256)(Referee(self.rules).first_fault)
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
        mark = self._mark_text(text, column_first)
        if mark.verdict is Verdict.WRONG and self.maze.cols == 2:
            for cells in with_pairs_as_cells(text, self.maze):
                if self._mark_text(cells, column_first).passed:
                    reason = tr("Its lines could be cells or the maze’s own rows. Put each cell in brackets.")
                    return Mark(Verdict.UNREADABLE, reason)
        return mark

    def _mark_text(self, text: str, column_first: bool | None) -> Mark:
        try:
            first, *others = read_answer(text, self.rules, self._route_over, column_first)
        except Problem as problem:
            return Mark(Verdict.UNREADABLE, str(problem))
        mark = self._mark_either_way(first)
        for other in others:
            is_legal = not any(map(self._first_fault, other.routes))
            if other.routes[0][-1] == self.maze.ends[1] and is_legal != (mark.shortest is not None):
                reason = tr(
                    "It gives two routes that disagree: as {one}, and as {other}.",
                    one=mark.read_as,
                    other=other.read_as,
                )
                return Mark(Verdict.UNREADABLE, reason)
        return mark

    def _mark_either_way(self, reading: Reading) -> Mark:
        """On a square maze the ends may fit column first too, so the walls have to tell."""
        mark = self._mark(reading)
        if reading.other is None or mark.verdict is Verdict.EXACT:
            return mark
        other = reading.other()
        if not mark.passed and not any(map(self._first_fault, reading.routes)):
            return mark  # the cells are legal as they stand, so the fault is not in their order
        if mark.passed:
            if other.routes != [self.expected]:
                return mark
            return replace(
                mark, reason=joined(mark.reason, tr("Read column first, it is the solver’s route."))
            )
        if any(map(self._first_fault, other.routes)):
            clearer = self._walls_met(reading) >= PAST_CHANCE * (1 + self._walls_met(other))
            return self._mark(other) if clearer else mark
        if self._walls_met(reading) >= PAST_CHANCE:
            return self._mark(other)
        doubt = tr("Read column first it is a legal route, but nothing shows that it is written so.")
        mark = replace(mark, reason=joined(mark.reason, doubt), ambiguous=True)
        return replace(mark, verdict=Verdict.UNREADABLE, move=None) if reading.bare else mark

    def _walls_met(self, reading: Reading) -> int:
        return len(self._walls.intersection(cell for route in reading.routes for cell in route))

    @cached_property
    def _walls(self) -> set[tuple[int, int]]:
        rows, cols = (self.maze.matrix == WALL).nonzero()
        return set(zip((rows + 1).tolist(), (cols + 1).tolist(), strict=True))

    def _mark(self, reading: Reading) -> Mark:
        mark = self._mark_routes(reading) if reading.routes else self._mark_no_route()
        count = [tr("{count} routes", count=len(reading.routes))] * (len(reading.routes) > 1)
        return replace(
            mark,
            read_as=tr(", ").join([reading.read_as, *count]),
            column_first=reading.column_first,
            differs_at=self._first_difference(mark.route),
        )

    def _mark_no_route(self) -> Mark:
        if self.fewest_moves is None:
            return Mark(Verdict.EXACT, tr("There is indeed no route."))
        reason = tr("It says there is no route, but there is one. Fewest moves: {n}.", n=self.fewest_moves)
        return Mark(Verdict.WRONG, reason, move=1)

    def _mark_routes(self, reading: Reading) -> Mark:
        for number, route in enumerate(reading.routes, 1):
            fault = None if route == self.expected else self._first_fault(route)
            if reading.thirds and not fault:
                fault = misnumbered(route, reading.thirds[number - 1])
            if fault:
                reason = fault.explain(reading)
                if len(reading.routes) > 1:
                    reason = tr("Route {number}: {reason}", number=number, reason=reason)
                if self.fewest_moves is None:
                    reason = joined(reason, tr("This maze has no route."))
                return Mark(Verdict.WRONG, reason, route=route, move=fault.move)
        route = min(reading.routes, key=len)
        shortest = len(route) - 1 == self.fewest_moves
        if self.solver.lists_routes:
            return Mark(*self._judge_list(reading.routes), route=route, shortest=shortest)
        if all(other == self.expected for other in reading.routes):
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

    @cached_property
    def _listing(self) -> Trace:
        return finish(Trace(self.maze, self.solver, self.order, self.limits).complete())

    @property
    def _hit_route_limit(self) -> bool:
        return len(self._all_routes[0]) == self._listing.limits.routes

    @cached_property
    def _all_routes(self) -> tuple[list[Route], bool]:
        """Those that the solver found, and whether they are all."""
        routes = [self._solvers.cells(route) for route in self._listing.routes or ()]
        return routes, self._listing.outcome is not Outcome.GAVE_UP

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
