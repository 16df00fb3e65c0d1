"""Outwit: place a few walls to send the stack solver the long way round."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from ratmaze.jobs import Job
from ratmaze.maze import WALL, Cell, Maze
from ratmaze.play.edits import paint
from ratmaze.play.history import History
from ratmaze.play.level import Level
from ratmaze.play.playback import THE_END, Playback, fitting_speed
from ratmaze.play.puzzle import Puzzle
from ratmaze.play.stride import at_start
from ratmaze.solvers.trace import Trace
from ratmaze.ui import widgets
from ratmaze.ui.board.cell_cursor import CellCursor
from ratmaze.ui.board.confetti import LASTS, draw_confetti
from ratmaze.ui.board.puppet import still
from ratmaze.ui.board.scene import Scene, position
from ratmaze.ui.canvas import CENTRE, RIGHT, Canvas, columns, cut_bottom, cut_right, cut_top
from ratmaze.ui.desk import Desk
from ratmaze.ui.dialogs.dialog import run_job
from ratmaze.ui.lettering import BODY, CODE, SMALL, Style
from ratmaze.ui.screens.screen import LevelScreen
from ratmaze.ui.screens.search_view import SearchView
from ratmaze.words import Problem, phrase, tr


class Outwit(LevelScreen):
    """The board shows the solver's whole walk after every click. S plays that walk from its start."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        puzzle = Puzzle.of(desk.document.level)
        assert puzzle, "the desk shows this tab only for a puzzle"
        self.puzzle, self.best = puzzle, self.app.store.record(puzzle.key)
        self.history = history = History(Level(puzzle.maze))
        self._since_star = LASTS
        self._place = self.command("Place or remove a wall", "", None, gesture=phrase("Click"))
        self.cursor = CellCursor(self, self.viewport)
        self.command("Wall at the cursor", "Space", lambda: self._toggle(self.cursor.cell))
        self._loose = self.command("Let the rat loose", "S", self._let_loose)
        self._undo = self.command(
            "Undo", "Ctrl+Z", partial(self._travel, history.undo), lambda: history.can_undo
        )
        self.command("Redo", "Ctrl+Y", partial(self._travel, history.redo), lambda: history.can_redo)
        self._clear = self.command("Clear", "R", partial(self._adopt, puzzle.maze))
        self._recall = self.command("My best", "B", self._recall_best, lambda: bool(self.best))
        self._next = self.command("Next", "Enter", desk.open_next)
        self.add_level_commands()
        self.tabs["solve"].keys = ()  # here S shows the solver at work on the player's walls
        self._show(puzzle.maze)

    @property
    def attempt(self) -> Maze:
        return self.history.level.maze

    @property
    def trace(self) -> Trace:
        return self.search.playback.cursors[0].trace

    def _show(self, maze: Maze, trace: Trace | None = None) -> None:
        self.search = SearchView(Playback(trace or Trace(maze)))
        self.search.playback.seek(THE_END)

    def _adopt(self, maze: Maze) -> None:
        self.history.commit(Level(maze))
        self._show(maze)

    def _travel(self, move: Callable[[], None]) -> None:
        move()
        self._show(self.attempt)

    def _recall_best(self) -> None:
        self._adopt(
            paint(self.puzzle.maze, [Cell(*wall) for wall in self.best.proof] if self.best else [], WALL)
        )

    def _let_loose(self) -> None:
        playback = self.search.playback
        playback.seek(0 if playback.paused or playback.at_end else THE_END)
        playback.paused = playback.goal > 0
        playback.speed = max(8, fitting_speed(self.trace.steps, seconds=30))

    def _toggle(self, cell: Cell) -> None:
        def attempt() -> Job[Trace | None]:
            try:
                return (yield from self.puzzle.toggle(self.attempt, cell))
            except Problem as refusal:
                self.app.say(str(refusal))
                self.app.sounds.play("bump")
                return None

        run_job(self.app, tr("Solving"), attempt(), self._score)

    def _score(self, trace: Trace | None) -> None:
        if trace is None:
            return
        gained = self.puzzle.stars(trace.steps) > self.puzzle.stars(self.trace.steps)
        self.history.commit(Level(trace.maze))
        self._show(trace.maze, trace)
        self.app.toast = None
        self.app.store.offer(self.puzzle.key, self.puzzle.record(trace))
        self.best = self.app.store.record(self.puzzle.key)
        self.app.sounds.play(
            ("medal" if self.puzzle.stars(trace.steps) == 3 else "finish") if gained else "pop"
        )
        self._since_star = 0 if gained and not self.settings.reduced_motion else LASTS

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button in (1, 3)
            and (cell := self.viewport.pointed_at)
        ):
            self.cursor.go_to(cell, shown=False)
            self._toggle(cell)
        return False

    @property
    def animating(self) -> bool:
        return super().animating or self.search.animating or self._since_star < LASTS

    def update(self, seconds: float) -> None:
        watching = not self.search.playback.paused
        self._since_star += seconds
        self.search.update(seconds, self.app, audible=watching)
        if watching:
            self.viewport.camera.follow(position(self.attempt, self.search.rat().stride))

    def arrange(self) -> None:
        body = self.body()
        self._footer, self._side = (
            cut_bottom(body, 30, 8).move(0, 6),
            cut_right(body, 260 if body.w > 900 else 220, 16),
        )
        self._note = cut_top(body, 44 if body.w > 700 else 62, 4)
        self.viewport.place(self.puzzle.maze, body)

    def draw_content(self, canvas: Canvas) -> None:
        playback, placed = self.search.playback, self.puzzle.placed(self.attempt)
        rat = still(at_start(self.attempt)) if playback.paused else self.search.rat()
        outlined = self.cursor.outlined if canvas.pointer or self.cursor.shown else []
        self.viewport.draw(
            canvas, Scene(self.puzzle.maze, [self.search.trail()], [rat], crates=placed, outlined=outlined)
        )
        note = self.desk.document.level.text("note") or tr(
            "Place walls to make the solver take as many steps as you can."
        )
        canvas.paragraph(note, self._note.inflate(-16, 0), BODY, align=CENTRE)
        self._draw_score(canvas, self._side.copy(), len(placed))
        self.draw_hints(canvas, self._footer, [self._place, self._loose, self._undo, self.back])

    def _draw_score(self, canvas: Canvas, panel: FRect, placed: int) -> None:
        theme, puzzle, steps = canvas.theme, self.puzzle, self.search.playback.step
        canvas.box(panel, theme.panel)
        body = panel.inflate(-28, -24)
        rows = [cut_bottom(body, 34, 6) for _ in range(3)]
        canvas.text(tr("The solver's steps"), cut_top(body, 20).center, SMALL, theme.dim, CENTRE)
        canvas.text(str(steps), cut_top(body, 52).center, Style(40, bold=True), align=CENTRE, room=body.w)
        middle = cut_top(body, 40, 8).center
        widgets.stars(canvas, middle, puzzle.stars(steps), 36)
        facts = [("★" * stars, str(target)) for stars, target in enumerate(puzzle.targets, 1)]
        facts += [
            (tr("Walls left"), f"{puzzle.budget - placed} / {puzzle.budget}"),
            (tr("It tries"), "→ ↓ ← ↑"),
        ]
        facts.append((tr("Your best"), str(self.best.score) if self.best else "–"))
        height = min(32, body.h / len(facts))
        for number, (label, value) in enumerate(facts):
            row = cut_top(body, height)
            canvas.text(
                label, row.midleft, BODY, theme.accent_text if number < puzzle.stars(steps) else theme.dim
            )
            canvas.text(value, row.midright, CODE._replace(size=15), align=RIGHT)
        widgets.button(canvas, rows[2], self._loose, lit=placed > 0 and puzzle.stars(self.trace.steps) < 3)
        for command, place in zip((self._clear, self._recall), columns(rows[1], 2), strict=True):
            widgets.button(canvas, place, command)
        widgets.button(canvas, rows[0], self._next, lit=puzzle.stars(self.trace.steps) == 3)
        draw_confetti(canvas, middle, self._since_star)
