"""Solve: watch a search, step through it either way, or set two side by side."""

from functools import partial

import pygame
from pygame import FRect

from ratmaze.coursework.predict import Prediction
from ratmaze.i18n import Problem, tr
from ratmaze.maze.directions import CLOCKWISE, Order
from ratmaze.maze.grid import Cell
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.search.cursor import Cursor
from ratmaze.search.playback import THE_END, Playback
from ratmaze.search.summary import compare_all
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.solver import Limits
from ratmaze.solvers.stack import STACK
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.scene import TRAIL, Scene, position, search_scene
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.export.menu import offer_export
from ratmaze.ui.screens.common.kept import Attempts, SolverChoice
from ratmaze.ui.screens.common.legend import draw_legend, strand
from ratmaze.ui.screens.common.screen import LevelBar, Screen
from ratmaze.ui.screens.common.search_view import SearchView
from ratmaze.ui.screens.solve import choices, transport
from ratmaze.ui.screens.solve.answer import Answer, read_answer
from ratmaze.ui.screens.solve.boards import Boards
from ratmaze.ui.screens.solve.ending import EndingNotice, Findings, Notice
from ratmaze.ui.screens.solve.side_panel import RoutesPanel, SidePanel, routes_height
from ratmaze.ui.screens.solve.table import SolverTable
from ratmaze.ui.screens.solve.transport import PredictBar
from ratmaze.ui.screens.solve.views import Views
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.layout import cut_bottom, cut_right, cut_top


class Solve(Screen):
    music = ""  # a lesson needs quiet

    def __init__(self, session: Session, attempts: Attempts, chosen: SolverChoice) -> None:
        super().__init__(session)
        self.viewport = session.viewport
        puzzle = Puzzle.of(session.document.level)
        # In a puzzle, the maze has the walls that were placed in Outwit.
        self.maze = attempts.at(puzzle).level.maze if puzzle else session.maze
        self._chosen = chosen
        self.solver, self.order = chosen.for_level(session.document.level.header)
        if puzzle:
            self.order = puzzle.order
        self._second: str | None = None  # the solver that is being compared
        self._boards = Boards(self.viewport, self.maze)
        self._findings = Findings()

        self._predicting: PredictBar | None = None
        self.answer: Answer | None = None
        self._remark = ""  # for the first update, since showing a screen clears any message
        self.search = self._new_search()
        self._routes = RoutesPanel(self.app, self.playback)
        self._transport = transport.Transport(self, self.search.playback)
        self._spoilers = list(self.commands)  # what would tell a class that is predicting what is to come
        self.command("Step, with a clicker", "", None, gesture="PgUp PgDn")
        self.command("Start again", "R", self._restart)
        self._solver = self.command("Solver", "A", partial(self._choose_solver, 0))
        self._order = self.command("Tries", "D", self._choose_order)
        self._compare = self.command("Compare", "C", self._toggle_compare, icon="compare")
        self._other = self.command(
            "Compared with", "W", partial(self._choose_solver, 1), lambda: bool(self._second)
        )
        self._table = self.command("Table", "T", lambda: self.app.start(self._show_table()), icon="table")
        self._export = self.command("Export…", "X", self._offer_export, icon="picture")
        self._predict = self.command("Predict", "G", self._toggle_predict, icon="predict")
        self._menu = Command("Tools…", action=self._offer_tools)
        self._ending = EndingNotice(
            self,
            lambda: self.playback.cursors,
            lambda: self._findings.diagonals_help,
            self._use_limits,
            partial(self._use_order, CLOCKWISE),
        )
        self._clear = Command("Clear", (Action.CANCEL,), self._clear_answer)  # Esc is the top bar's otherwise
        self._spoilers += [self._compare, self._other, self._table, self._export]
        self._side = SidePanel(self._solver, self._order)
        scroll = self._side.stack.scroll
        self.command("Scroll the stack up", Action.UP, partial(scroll.move, -1), repeats=True)
        self.command("Scroll the stack down", Action.DOWN, partial(scroll.move, 1), repeats=True)
        self.views = Views(self, lambda: self.playback.cursors)
        self._level_bar = LevelBar(self)
        self._watching_commands = self.commands

    @property
    def playback(self) -> Playback:
        return self.search.playback

    def _new_search(self, first: Trace | None = None) -> SearchView:
        traces = [first or self._trace_of(self.solver)]
        if self._second:
            traces.append(self._trace_of(self._second))
        return SearchView(Playback(*traces, paused=self.settings.start_paused))

    def _trace_of(self, name: str) -> Trace:
        """The stack solver stands in for one that makes no sense on this level."""
        try:
            return Trace(self.maze, SOLVERS[name], self.order, self._chosen.limits)
        except Problem as objection:
            self._remark = str(objection)
            return Trace(self.maze, STACK, self.order)

    def _restart(self, first: Trace | None = None) -> None:
        speed = self.playback.speed
        self.app.toast = None  # it was about the search that this one replaces
        self.search = self._new_search(first)
        self.playback.speed, self._transport.playback = speed, self.playback
        self.viewport.camera.following = True
        self._routes, self.answer = RoutesPanel(self.app, self.playback), None
        if self._predicting:
            self._begin_predicting()

    def _toggle_predict(self) -> None:
        if self._predicting:
            self._predicting, self.commands = None, self._watching_commands
            return
        if self._second or self.answer or self.playback.at_end:
            self._second = None
            self._restart()
        self._begin_predicting()

    def _begin_predicting(self) -> None:
        prediction = Prediction(self.playback, self.settings.origin)
        self._predicting = bar = PredictBar(prediction, self.order, self._toggle_predict)
        self._routes.stop_browsing()
        self.commands = bar.beside(each for each in self._watching_commands if each not in self._spoilers)

    @property
    def prediction(self) -> Prediction | None:
        return self._predicting.prediction if self._predicting else None

    def intercept(self, name: str) -> bool:
        """A clicker's keys are not in the table, or a gamepad's shoulders would step, and not change tab."""
        bar = self._predicting or self._transport
        keys = {"PgDn": bar.forward, "PgUp": bar.back, Action.CANCEL: self._clear if self.answer else None}
        if command := keys.get(name):
            command.run()
        return command is not None

    async def take_answer(self, text: str, name: str) -> bool:
        is_worksheet = "solver" in self.session.document.level.header
        job = read_answer(self.playback.cursors[0].trace, is_worksheet, text, name)
        if answer := await with_progress(self.app, tr("Reading"), job):
            self._show(answer)
        return answer is not None

    def _show(self, answer: Answer) -> None:
        if self._predicting:
            self._toggle_predict()
        if self._second:
            self._compare_with(None)
        self.answer, self.app.toast, self.viewport.camera.following = answer, None, True
        self.playback.seek(answer.step)

    def _clear_answer(self) -> None:
        self.answer = None

    def _use_limits(self, limits: Limits) -> None:
        self._chosen.limits = limits
        self._restart()
        if not self._predicting:
            self.playback.seek(THE_END)

    @property
    def notice(self) -> Notice | None:
        return self.answer.notice(self.app.theme, self._clear) if self.answer else self._ending.notice

    def close(self) -> None:
        self.playback.cursors.clear()  # a huge search should not wait for the garbage collector
        self.views.update()

    def watch(self, solver: str, order: Order) -> None:
        if len(order) != len(self.order):
            self._findings = Findings()
        self.solver, self.order = solver, order
        self._restart()

    def _use_solver(self, name: str) -> None:
        self._chosen.solver = name
        self.watch(name, self.order)

    def _use_order(self, order: Order) -> None:
        self._chosen.order = order
        self.watch(self.solver, order)

    def _offer_tools(self) -> None:
        tools = [self._predict, self._compare, self._table, self._export]
        self.app.open(choices.ToolMenu(self.app, tools, self._compare if self._second else None))

    def _offer_export(self) -> None:
        offer_export(self.app, self.playback.cursors[0], self.session.document)

    def _compare_with(self, name: str | None) -> None:
        """The first search stays at its step."""
        before, self._second = self.playback, name
        self._restart(before.cursors[0].trace)
        self.playback.seek_step(self.playback.cursors[0], before.step)
        self.playback.paused = before.paused or before.at_end

    def _toggle_compare(self) -> None:
        self._compare_with(None if self._second else "stack" if self.solver == "bfs" else "bfs")

    def _choose_solver(self, number: int) -> None:
        choose = self._compare_with if number else self._use_solver
        choices.choose_solver(self.app, self.playback.cursors[number].trace, choose)

    def _choose_order(self) -> None:
        choices.choose_order(self.app, self.order, self._use_order)

    async def _show_table(self) -> None:
        summaries = await with_progress(self.app, tr("Solving"), compare_all(self.maze, self.order))
        self.app.open(SolverTable(self.app, self.maze, self._use_solver, summaries))

    @property
    def _working(self) -> bool:
        return self._findings.owed(self.playback.cursors) or bool(self.prediction and self.prediction.busy)

    @property
    def animating(self) -> bool:
        return any(part.animating for part in (self.viewport, self.search, self.views)) or self._working

    def handle(self, event: pygame.Event) -> bool:
        return self.viewport.handle(event)

    def update(self, seconds: float) -> None:
        if self.prediction:
            self.app.frame_budget.spend(self.prediction.work)
        self.search.update(seconds, self.app, audible=True)
        self.views.update()
        self.viewport.camera.follow(position(self.maze, self.search.rat().stride))
        if self._remark:
            self.app.say(self._remark)
            self._remark = ""
        self._findings.work(self.playback.cursors, self.app.frame_budget)

    @property
    def message_area(self) -> FRect | None:
        return self._boards.areas[0].unionall(self._boards.areas)

    @property
    def _lists_routes(self) -> bool:
        return not self._second and self.playback.cursors[0].trace.solver.lists_routes

    def arrange(self) -> None:
        body = self.body()
        self._bar = cut_bottom(body, transport.HEIGHT, 10 if body.h > 500 else 6)
        if not self._second:
            self._side.cut_from(body, self.playback.cursors[0])
        if self._lists_routes:
            panel = cut_bottom(body, routes_height(body.h), 6)
            self._routes.place(panel)
        self._tools = cut_bottom(body, 30, 6)
        if notice := self.notice:
            ruler = Canvas(self.app.display.surface, self.app.theme, self.app.display.scale)
            self._notice_place = cut_top(body, notice.height(ruler, body.w), 6)
        self._boards.place(body, comparing=bool(self._second))

    def draw(self, canvas: Canvas) -> None:
        cursors, lit = self.playback.cursors, None
        if self._second:
            sentences = [self.sentence(cursor) for cursor in cursors]
            self._boards.draw_heads(canvas, cursors, (self._solver, self._other), sentences)
        else:
            lit = self._draw_side(canvas, cursors[0])
        scenes = [self._scene(number, lit) for number in range(len(cursors))]
        if self._boards.draw(canvas, scenes, self.answer, self.settings.origin, self.app.beat):
            self.app.redraw_on_beat()
        self._draw_tools(canvas)
        if self._lists_routes:
            self._routes.draw(canvas, clickable=not self._predicting)
        if notice := self.notice:
            notice.draw(canvas, self._notice_place)
        (self._predicting or self._transport).draw(canvas, self._bar)
        self._level_bar.draw(canvas)

    def _draw_tools(self, canvas: Canvas) -> None:
        tools, solved = self._tools.copy(), any(map(self._findings.shortest_trail, self.playback.cursors))
        button = self._predict if self._predicting else self._menu
        place = cut_right(tools, widgets.button_width(canvas, button), 8)
        widgets.button(canvas, place, button, lit=bool(self._predicting))
        palette = plain_palette(canvas.theme)
        legend = self.views.legend(palette, solved, self._boards.too_small)
        if self.answer and self.answer.mark.route:
            legend.insert(0, (tr("the answer"), strand(TRAIL._replace(colour_name="rival"), palette), ""))
        draw_legend(canvas, tools.move(4, 0), legend)

    def _draw_side(self, canvas: Canvas, cursor: Cursor) -> Cell | None:
        """Gives the cell to light on the board."""
        pointed = self.viewport.pointed_at if canvas.pointer else None
        lit = self._side.draw(canvas, cursor, self.sentence(cursor), self.settings.origin, pointed)
        if lit is None and self.prediction and (question := self.prediction.question):
            return self.maze.cell(cursor.rules.states.cell(question.state))
        return lit

    def _scene(self, number: int, lit: Cell | None) -> Scene:
        cursor = self.playback.cursors[number]
        trails = self._findings.shortest_trail(cursor)
        scene = search_scene(cursor, self.search.rat(number), trails, [lit] if lit else [])
        return self.views.applied_to(scene, cursor)

    def sentence(self, cursor: Cursor) -> str:
        return self._findings.sentence(cursor, self.settings.origin)
