"""Solve: watch a search, step through it either way, or set two side by side."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from ratmaze.files import disk
from ratmaze.jobs import Job
from ratmaze.maze import Cell, Grid, Maze
from ratmaze.play import marks
from ratmaze.play.cursor import Cursor
from ratmaze.play.lesson import narrate, verdict
from ratmaze.play.playback import Playback
from ratmaze.solvers import ORDERS, SOLVERS
from ratmaze.solvers.events import Outcome
from ratmaze.solvers.summary import compare_all
from ratmaze.solvers.trace import Trace
from ratmaze.ui import widgets
from ratmaze.ui.board.renderer import RULER, Renderer, draw_rulers
from ratmaze.ui.board.scene import SHORTEST, Scene, Trail, position
from ratmaze.ui.canvas import Canvas, columns, cut_bottom, cut_left, cut_right, cut_top
from ratmaze.ui.desk import Desk
from ratmaze.ui.dialogs.dialog import Menu, run_job
from ratmaze.ui.dialogs.files import FileDialog, documents_folder
from ratmaze.ui.dialogs.table import SolverTable
from ratmaze.ui.lettering import HEADING, SMALL, STRONG
from ratmaze.ui.panels import transport
from ratmaze.ui.panels.code import draw_code
from ratmaze.ui.panels.holder import Holder
from ratmaze.ui.panels.legend import draw_legend, search_legend
from ratmaze.ui.screens.screen import LevelScreen
from ratmaze.ui.screens.search_view import SearchView
from ratmaze.ui.task import Task
from ratmaze.words import tr

COMPARE_HEAD = 76


def _shortest(maze: Maze) -> Job[tuple[int, Grid]]:
    trace = yield from Trace(maze, SOLVERS["bfs"]).complete()
    return trace.moves or 0, marks.along(maze, trace.route)


def _arrows(order: str) -> str:
    return " ".join(way.arrow for way in ORDERS[order])


class Solve(LevelScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._second: str | None = None  # the solver that is being compared
        self._second_renderer = Renderer()
        self._shortest = Task(_shortest(desk.maze))
        self._holder = Holder()
        self.search = self._new_search(self.settings.start_paused)
        self._transport = transport.Transport(self, self.search.playback)
        self.command("Start again", "R", self._restart)
        self._solver = self.command("Solver", "A", partial(self._choose_solver, 0))
        self._order = self.command("Tries", "D", self._choose_order)
        self._compare = self.command("Compare", "C", self._toggle_compare, icon="compare")
        self._other = self.command(
            "Compared with", "W", partial(self._choose_solver, 1), lambda: bool(self._second)
        )
        self._table = self.command("Table", "T", self._show_table, icon="table")
        self._export = self.command("Export…", "X", self._choose_export, icon="picture")
        self.command("Scroll the stack up", "↑", partial(self._holder.scroll, -1), repeats=True)
        self.command("Scroll the stack down", "↓", partial(self._holder.scroll, 1), repeats=True)
        self.add_level_commands()

    @property
    def playback(self) -> Playback:
        return self.search.playback

    def _new_search(self, paused: bool) -> SearchView:
        names, order = filter(None, (self.settings.solver, self._second)), ORDERS[self.settings.order]
        return SearchView(
            Playback(*(Trace(self.desk.maze, SOLVERS[name], order) for name in names), paused=paused)
        )

    def _restart(self) -> None:
        speed = self.playback.speed
        self.search = self._new_search(self.settings.start_paused)
        self.playback.speed, self._transport.playback = speed, self.playback
        self.viewport.camera.following = True

    def _use(self, setting: str, value: str) -> None:
        """A choice lasts until the game is closed, so that S always opens on the textbook's solver."""
        setattr(self.settings, setting, value)
        self._restart()

    def _compare_with(self, name: str | None) -> None:
        self._second = name
        self._restart()

    def _toggle_compare(self) -> None:
        self._compare_with(None if self._second else "stack" if self.settings.solver == "bfs" else "bfs")

    def _choose_solver(self, number: int) -> None:
        options = {name: tr(solver.label) for name, solver in SOLVERS.items()}
        choose = self._compare_with if number else partial(self._use, "solver")
        self.app.open(
            Menu(self.app, tr("Solver"), options, self.playback.cursors[number].trace.solver.name, choose)
        )

    def _choose_order(self) -> None:
        options = {order: _arrows(order) for order in ORDERS}
        self.app.open(
            Menu(
                self.app,
                tr("The order of directions"),
                options,
                self.settings.order,
                partial(self._use, "order"),
            )
        )

    def _show_table(self) -> None:
        table = partial(SolverTable, self.app, partial(self._use, "solver"))
        job = compare_all(self.desk.maze, ORDERS[self.settings.order])
        run_job(self.app, tr("Solving"), job, lambda summaries: self.app.open(table(summaries)))

    def _choose_export(self) -> None:
        def ask_where(suffix: str) -> None:
            name = Path(disk.file_name(self.desk.document.name)).stem + suffix
            self.app.open(FileDialog(self.app, tr("Export"), documents_folder(), self._export_to, name))

        options = {".png": tr("The result, as a PNG picture"), ".gif": tr("The search, as a GIF animation")}
        self.app.open(Menu(self.app, tr("Export"), options, "", ask_where))

    def _export_to(self, path: Path) -> None:
        from ratmaze.ui.pictures import export  # it brings in Pillow, which nothing else needs

        job = export(self.playback.cursors[0].trace, path, self.app.theme, self.settings.origin)
        run_job(self.app, tr("Drawing"), job, lambda _: self.app.say(tr("Saved as {file}.", file=path)))

    @property
    def _needs_shortest(self) -> bool:
        return not self._shortest.done and any(
            cursor.outcome is Outcome.SOLVED for cursor in self.playback.cursors
        )

    @property
    def animating(self) -> bool:
        second = bool(self._second) and self._second_renderer.catching_up
        return super().animating or second or self.search.animating or self._needs_shortest

    def update(self, seconds: float) -> None:
        self.search.update(seconds, self.app, audible=True)
        self.viewport.camera.follow(position(self.desk.maze, self.search.rat().stride))
        if self._needs_shortest:
            self._shortest.work(self.app.allowance)

    @property
    def message_area(self) -> FRect | None:
        return self._halves[0].union(self._tools)

    def arrange(self) -> None:
        body = self.body()
        self._bar = cut_bottom(body, transport.HEIGHT, 10 if body.h > 500 else 6)
        self._side = FRect() if self._second else cut_right(body, 312 if body.w > 900 else 250, 14)
        self._tools = cut_bottom(body, 30, 6)
        self._halves = columns(body, 2, 16) if self._second else [body]
        board = self._halves[0].copy()
        cut_top(board, RULER[1] + (COMPARE_HEAD + 6 if self._second else 0))
        cut_left(board, RULER[0] + 8 * (self.desk.maze.rows > 999))
        self.viewport.place(self.desk.maze, board)

    def draw_content(self, canvas: Canvas) -> None:
        cursors, maze, view = self.playback.cursors, self.desk.maze, self.viewport.camera.view
        lit = self._draw_compare_heads(canvas) if self._second else self._draw_side(canvas, cursors[0])
        renderers = (self.viewport.renderer, self._second_renderer)
        for number, (half, renderer) in enumerate(zip(self._halves, renderers, strict=False)):
            shift = round((half.x - self._halves[0].x) * canvas.scale)
            shifted = replace(view, area=view.area.move(shift, 0), left=view.left + shift)
            trails = [*self._shorter_route(cursors[number]), self.search.trail(number)]
            renderer.draw(canvas, shifted, Scene(maze, trails, [self.search.rat(number)], outlined=lit))
            draw_rulers(canvas, shifted, maze, self.settings.origin)
        self._draw_tools(canvas, self._tools.copy())
        self._transport.draw(canvas, self._bar)

    def _shorter_route(self, cursor: Cursor) -> list[Trail]:
        shortest = self._shortest.result
        return [Trail(shortest[1], SHORTEST)] if shortest and cursor.outcome is Outcome.SOLVED else []

    def sentence(self, cursor: Cursor) -> str:
        if cursor.outcome is Outcome.SOLVED and self._shortest.result:
            return verdict(cursor.trace.moves or 0, self._shortest.result[0])
        return narrate(cursor, self.settings.origin)

    def _draw_side(self, canvas: Canvas, cursor: Cursor) -> list[Cell]:
        """Gives the cell to light on the board."""
        side, maze, tall = self._side.copy(), self.desk.maze, self._side.h > 480
        choices = cut_top(side, 62 if tall else 52, 10 if tall else 6)
        canvas.box(choices, canvas.theme.panel)
        choices.inflate_ip(-12, -8)
        order = cut_right(choices, 124 if side.w > 300 else 104)
        widgets.dropdown(canvas, choices, self._solver, tr(cursor.trace.solver.label))
        widgets.dropdown(canvas, order, self._order, _arrows(self.settings.order))
        draw_code(
            canvas, cut_top(side, 208 if tall else 184, 10 if tall else 6), cursor, self.sentence(cursor)
        )
        pointed = self.viewport.pointed_at if canvas.pointer else None
        entry = self._holder.draw(
            canvas, side, cursor, self.settings.origin, maze.index(pointed) if pointed else None
        )
        return [pointed] if pointed else [maze.cell(entry)] if entry else []

    def _draw_compare_heads(self, canvas: Canvas) -> list[Cell]:
        for half, cursor, command in zip(
            self._halves, self.playback.cursors, (self._solver, self._other), strict=True
        ):
            head, tally = cut_top(half.copy(), COMPARE_HEAD), cursor.tally
            canvas.box(head, canvas.theme.panel)
            colour = canvas.theme.rival if command is self._other else canvas.theme.thread
            canvas.box(FRect(head.x + 7, head.y + 12, 4, head.h - 24), colour, 2)
            head.inflate_ip(-28, -8)
            line = cut_bottom(head, 22).move(10, -2)
            canvas.text(self.sentence(cursor), line.midleft, SMALL, canvas.theme.dim, room=line.w)
            for label, count in ((tr("Backtracks"), tally.backtracks), (tr("Pushes"), tally.pushes)):
                widgets.figure(
                    canvas,
                    cut_right(head, canvas.measure(label.upper(), HEADING) + 2, 14),
                    label,
                    str(count),
                    STRONG,
                )
            widgets.dropdown(canvas, head.inflate(10, 0).move(5, 0), command, tr(cursor.trace.solver.label))
        return []

    def _draw_tools(self, canvas: Canvas, row: FRect) -> None:
        commands = [self._compare, self._table, self._export]
        roomy = row.w > 660
        widths = [widgets.button_width(canvas, command) if roomy else 34 for command in commands]
        strip = cut_right(row, sum(widths) + 12, 8)
        for command, width in zip(commands, widths, strict=True):
            draw = widgets.button if roomy else widgets.icon_button
            draw(canvas, cut_left(strip, width, 6), command, command is self._compare and bool(self._second))
        cursors = self.playback.cursors
        queues, solved = (
            any(cursor.trace.solver.queues for cursor in cursors),
            any(map(self._shorter_route, cursors)),
        )
        draw_legend(canvas, row.move(4, 0), search_legend(canvas.theme, queues, solved))
