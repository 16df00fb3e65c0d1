"""Solve: watch a search, step through it either way, or set two side by side."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, Task
from ratmaze.maze.directions import ORDERS, arrows
from ratmaze.maze.grid import Cell
from ratmaze.maze.orders import order_name, parse_order
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.search import marks
from ratmaze.search.cursor import Cursor
from ratmaze.search.distances import cheapest_route
from ratmaze.search.narration import narrate, verdict
from ratmaze.search.playback import Playback
from ratmaze.search.summary import compare_all
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import RETURN, Outcome
from ratmaze.solvers.stack import STACK
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.renderer import Renderer, cut_rulers, draw_rulers
from ratmaze.ui.board.scene import SHORTEST, Trail, position
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.screens.common.attempts import Attempts
from ratmaze.ui.screens.common.legend import draw_legend
from ratmaze.ui.screens.common.level_bar import LevelBar
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.screens.common.search_view import SearchView
from ratmaze.ui.screens.solve import transport
from ratmaze.ui.screens.solve.choices import draw_choices, draw_contender
from ratmaze.ui.screens.solve.exporting import offer_export
from ratmaze.ui.screens.solve.frontier_panel import FrontierPanel
from ratmaze.ui.screens.solve.pseudocode import code_height, draw_code
from ratmaze.ui.screens.solve.search_scene import search_scene
from ratmaze.ui.screens.solve.solver_choice import SolverChoice
from ratmaze.ui.screens.solve.table import SolverTable
from ratmaze.ui.screens.solve.views import Views
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.actions import Action
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layout import columns, cut_bottom, cut_right, cut_top

COMPARE_HEAD = 76


def _cheapest(solved: Trace) -> Job[tuple[int, marks.Marks]]:
    """The least cost on that search's maze, and a route that has it."""
    solver, rules = solved.solver, solved.rules
    is_cheapest = solver.least_cost or (solver.fewest_moves and not solved.maze.weighted)
    route = solved.route if is_cheapest else (yield from cheapest_route(rules))
    return rules.route_cost(route), (yield from marks.along(solved.maze, route))


class Solve(Screen):
    def __init__(self, session: Session, attempts: Attempts, chosen: SolverChoice) -> None:
        super().__init__(session)
        self.viewport = session.viewport
        puzzle = Puzzle.of(session.document.level)
        # In a puzzle, the maze has the walls that were placed in Outwit.
        self.maze = attempts.at(puzzle).level.maze if puzzle else session.maze
        self._chosen, self.solver, self.order = chosen, chosen.solver, chosen.order
        if puzzle:
            self.order = order_name(puzzle.order)
        self._second: str | None = None  # the solver that is being compared
        self._second_renderer = Renderer()
        self._shortest: Task[tuple[int, marks.Marks]] | None = None  # begun once a search has ended
        self._remark = ""  # for the first update, since showing a screen clears any message
        self._stack = FrontierPanel()
        self.search = self._new_search()
        self._transport = transport.Transport(self, self.search.playback)
        self.command("Start again", "R", self._restart)
        self._solver = self.command("Solver", "A", partial(self._choose_solver, 0))
        self._order = self.command("Tries", "D", self._choose_order)
        self._compare = self.command("Compare", "C", self._toggle_compare, icon="compare")
        self._other = self.command(
            "Compared with", "W", partial(self._choose_solver, 1), lambda: bool(self._second)
        )
        self._table = self.command("Table", "T", self._show_table, icon="table")
        self._export = self.command("Export…", "X", self._offer_export, icon="picture")
        self.command("Scroll the stack up", Action.UP, partial(self._stack.scroll.move, -1), repeats=True)
        self.command("Scroll the stack down", Action.DOWN, partial(self._stack.scroll.move, 1), repeats=True)
        self.views = Views(self, lambda: self.playback.cursors)
        self._level_bar = LevelBar(self)

    @property
    def playback(self) -> Playback:
        return self.search.playback

    def _new_search(self) -> SearchView:
        names = filter(None, (self.solver, self._second))
        traces = [self._trace_of(name) for name in names]
        return SearchView(Playback(*traces, paused=self.settings.start_paused))

    def _trace_of(self, name: str) -> Trace:
        """The stack solver stands in for one that makes no sense on this level."""
        try:
            return Trace(self.maze, SOLVERS[name], parse_order(self.order), self._chosen.limits)
        except Problem as objection:
            self._remark = str(objection)
            return Trace(self.maze, STACK, parse_order(self.order))

    def _restart(self) -> None:
        speed = self.playback.speed
        self.app.toast = None  # it was about the search that this one replaces
        self.search = self._new_search()
        self.playback.speed, self._transport.playback = speed, self.playback
        self.viewport.camera.following = True

    def close(self) -> None:
        self.playback.cursors.clear()  # a huge search should not wait for the garbage collector
        self.views.update()

    def watch(self, solver: str, order: str) -> None:
        self.solver, self.order = solver, order
        self._restart()

    def _use_solver(self, name: str) -> None:
        self._chosen.solver = name
        self.watch(name, self.order)

    def _use_order(self, name: str) -> None:
        self._chosen.order = name
        self.watch(self.solver, name)

    def _offer_export(self) -> None:
        offer_export(self.app, self.playback.cursors[0], self.session.document.name)

    def _compare_with(self, name: str | None) -> None:
        self._second = name
        self._restart()

    def _toggle_compare(self) -> None:
        self._compare_with(None if self._second else "stack" if self.solver == "bfs" else "bfs")

    def _choose_solver(self, number: int) -> None:
        options = {name: tr(solver.label) for name, solver in SOLVERS.items()}
        choose = self._compare_with if number else self._use_solver
        trace, refusals = self.playback.cursors[number].trace, {}
        for name, solver in SOLVERS.items():
            try:
                solver.check(trace.rules)
            except Problem as objection:
                refusals[name] = str(objection)
        self.app.open(Menu(self.app, tr("Solver"), options, trace.solver.name, choose, refusals))

    def _choose_order(self) -> None:
        options = {name: arrows(order) for name, order in ORDERS.items()}
        self.app.open(
            Menu(
                self.app,
                tr("The order of directions"),
                options,
                self.order,
                self._use_order,
            )
        )

    def _show_table(self) -> None:
        table = partial(SolverTable, self.app, self.maze, self._use_solver)
        job = compare_all(self.maze, parse_order(self.order))
        run_job(self.app, tr("Solving"), job, lambda summaries: self.app.open(table(summaries)))

    @property
    def _needs_shortest(self) -> bool:
        return not (self._shortest and self._shortest.done) and any(
            cursor.outcome is Outcome.SOLVED for cursor in self.playback.cursors
        )

    @property
    def animating(self) -> bool:
        second = bool(self._second) and self._second_renderer.catching_up
        parts = (self.viewport, self.search, self.views)
        return any(part.animating for part in parts) or second or self._needs_shortest

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def update(self, seconds: float) -> None:
        self.search.update(seconds, self.app, audible=True)
        self.views.update()
        self.viewport.camera.follow(position(self.maze, self.search.rat().stride))
        if self._remark:
            self.app.say(self._remark)
            self._remark = ""
        if self._needs_shortest:
            solved = next(
                cursor.trace for cursor in self.playback.cursors if cursor.outcome is Outcome.SOLVED
            )
            self._shortest = self._shortest or Task(_cheapest(solved))
            self.app.frame_budget.work_on(self._shortest)

    @property
    def message_area(self) -> FRect | None:
        return self._halves[0].union(self._tools)

    def arrange(self) -> None:
        body = self.body()
        self._bar = cut_bottom(body, transport.HEIGHT, 10 if body.h > 500 else 6)
        if not self._second:
            narrow = 290 if self.playback.cursors[0].rules.has_cat else 250  # its entries name two cells
            side = cut_right(body, 312 if body.w > 900 else narrow, 14)
            gap, tall = (8, True) if side.h > 480 else (6, False)
            self._choices, self._code = (
                cut_top(side, 58 if tall else 50, gap),
                cut_top(side, code_height(self.playback.cursors[0], tall), gap),
            )
            self._stack.place(side, self.playback.cursors[0].depth)
        self._tools = cut_bottom(body, 30, 6)
        self._halves = columns(body, 2, 16) if self._second else [body]
        board = self._halves[0].copy()
        if self._second:
            cut_top(board, COMPARE_HEAD, 6)
        cut_rulers(board, self.maze)
        self.viewport.place(self.maze, board)

    def draw(self, canvas: Canvas) -> None:
        cursors, maze, view = self.playback.cursors, self.maze, self.viewport.camera.view
        lit = self._draw_contenders(canvas) if self._second else self._draw_side(canvas, cursors[0])
        renderers = (self.viewport.renderer, self._second_renderer)
        for number, (half, renderer) in enumerate(zip(self._halves, renderers, strict=False)):
            shift = round((half.x - self._halves[0].x) * canvas.scale)
            shifted = replace(view, area=view.area.move(shift, 0), left=view.left + shift)
            scene = search_scene(
                cursors[number], self.search.rat(number), self._shorter_route(cursors[number]), lit
            )
            scene = self.views.applied_to(scene, cursors[number])
            if renderer.draw(canvas, shifted, scene, beat=self.app.beat):
                self.app.redraw_on_beat()
            draw_rulers(canvas, shifted, maze, self.settings.origin)
        tools, solved = self._tools.copy(), any(map(self._shorter_route, cursors))
        widgets.toolbar(
            canvas, tools, [self._compare, self._table, self._export], self._compare if self._second else None
        )
        too_small = any(renderer.too_small for renderer in renderers[: len(cursors)])
        draw_legend(
            canvas, tools.move(4, 0), self.views.legend(plain_palette(canvas.theme), solved, too_small)
        )
        self._transport.draw(canvas, self._bar)
        self._level_bar.draw(canvas)

    def _shorter_route(self, cursor: Cursor) -> list[Trail]:
        shortest = self._shortest and self._shortest.result
        return [Trail(shortest[1], SHORTEST)] if shortest and cursor.outcome is Outcome.SOLVED else []

    def sentence(self, cursor: Cursor) -> str:
        if cursor.outcome is Outcome.SOLVED and self._shortest and self._shortest.result:
            return verdict(self.maze, cursor.trace.route_cost or 0, self._shortest.result[0])
        return narrate(cursor, self.settings.origin)

    def _draw_side(self, canvas: Canvas, cursor: Cursor) -> list[Cell]:
        """Gives the cell to light on the board."""
        draw_choices(canvas, self._choices, cursor, self._solver, self._order)
        draw_code(canvas, self._code, cursor, self.sentence(cursor))
        if pointed := self.viewport.pointed_at if canvas.pointer else None:
            self._stack.draw(canvas, cursor, self.settings.origin, self.maze.index(pointed))
            return [pointed]
        entry = self._stack.draw(canvas, cursor, self.settings.origin, None)
        if entry is None and cursor.last and cursor.last.kind == RETURN and not cursor.outcome:
            entry = cursor.cell_and_parent()[1]
        return [self.maze.cell(entry)] if entry else []

    def _draw_contenders(self, canvas: Canvas) -> list[Cell]:
        palette = plain_palette(canvas.theme)
        commands, colours = (self._solver, self._other), (palette.thread, palette.rival)
        for number, cursor in enumerate(self.playback.cursors):
            head = cut_top(self._halves[number].copy(), COMPARE_HEAD)
            draw_contender(canvas, head, cursor, commands[number], self.sentence(cursor), colours[number])
        return []
