"""Outwit: change a few walls, and so the number of steps that the stack solver takes."""

from functools import partial

import pygame
from pygame import FRect

from ratmaze.i18n import Problem, joined, phrase, tr
from ratmaze.jobs import Job
from ratmaze.maze.directions import RDLU, arrows
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Level
from ratmaze.outwit.headers import Goal, unread_twists
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import best_changes
from ratmaze.search.marks import at_start
from ratmaze.search.playback import THE_END, Playback, fitting_speed
from ratmaze.search.trace import Trace
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.scene import Scene, change_at, position
from ratmaze.ui.board.viewport import CellCursor
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.screens.common.awards import CONFETTI_LASTS, draw_confetti
from ratmaze.ui.screens.common.kept import Attempts
from ratmaze.ui.screens.common.screen import LevelBar, Screen, add_undo_commands
from ratmaze.ui.screens.common.search_view import SearchView
from ratmaze.ui.screens.outwit.panels import BANNER_LASTS, draw_celebration, draw_overlays, draw_score
from ratmaze.ui.session import chapters
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Point
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import BODY
from ratmaze.ui.toolkit.layer import is_click
from ratmaze.ui.toolkit.layout import columns, cut_bottom, cut_footer, cut_right, cut_top

INSTRUCTIONS = {
    Goal.MOST: phrase("Place walls to make the solver take as many steps as you can. Steps back count too."),
    Goal.FEWEST: phrase("Knock walls out to make the solver take as few steps as you can."),
    Goal.EXACT: phrase("Place walls to make the solver take exactly {steps} steps."),
}
FORGETS = phrase("When it takes a crumb or a key, it forgets where it has been.")
OTHER_ORDER = phrase("This one tries {order}, in that order.")
LONGEST_WINNING_WALK = 3  # seconds


class Outwit(Screen):
    """The board shows the solver's whole walk after every click. S plays that walk from its start."""

    def __init__(self, session: Session, attempts: Attempts) -> None:
        super().__init__(session)
        self.viewport = session.viewport
        puzzle = session.saver.targets.playable
        self.puzzle, self.best = puzzle, self.app.store.puzzle_record(puzzle)
        self.history = attempts.at(puzzle)
        self._since_star, self._since_three_stars = CONFETTI_LASTS, BANNER_LASTS
        label = phrase("Knock out or mend a wall") if puzzle.knocks_out else phrase("Place or remove a wall")
        self._place = self.command(label, "", None, gesture=phrase("Click"))
        self.cursor = CellCursor(self, self.viewport)
        label = phrase("Knock out at the cursor") if puzzle.knocks_out else phrase("Wall at the cursor")
        self._at_cursor = self.command(label, Action.USE, lambda: self._toggle(self.cursor.cell))
        self._loose = self.command("Let the rat loose", "S", self._let_loose)
        self._undo, _ = add_undo_commands(self, self.history, lambda: self._show(self.attempt))
        self._clear = self.command("Clear", "R", partial(self._adopt, puzzle.maze))
        self._recall = self.command("My best", "B", self._recall_best, lambda: bool(self.best))
        self._idea, self._idea_told = session.document.level.text("hint"), False
        self._hint = self.command("Hint", "H", lambda: self.app.start(self._give_hint()))
        self.hinted: list[Cell] = []  # of a best answer's cells, those shown so far
        self._next = chapters.next_level(session)
        self.commands.append(self._next)
        self._level_bar = LevelBar(self)
        self._level_bar.tabs["solve"].keys = ()  # here S shows the solver at work on the player's walls
        self._show(self.attempt)

    @property
    def attempt(self) -> Maze:
        return self.history.level.maze

    @property
    def trace(self) -> Trace:
        return self.search.playback.cursors[0].trace

    @property
    def note(self) -> str:
        level = self.session.document.level
        unread = unread_twists(level.header)
        if self._idea_told:
            return self._idea
        if unread and not self.history.can_undo:
            return tr("A line of this level was passed over: {cause}.", cause=next(iter(unread.values())))
        if (stated := Puzzle.of(level)) and stated.targets != self.puzzle.targets:
            return tr(
                "The level's own targets ({targets}) were not found to fit this maze, "
                "so a search has set new ones.",
                targets=level.header["targets"],
            )
        task = level.text("note") or self._instructions
        return joined(task, tr(FORGETS)) if self.trace.rules.has_items else task

    @property
    def _instructions(self) -> str:
        task, order = tr(INSTRUCTIONS[self.puzzle.goal], steps=self.puzzle.best_target), self.puzzle.order
        return task if order == RDLU else joined(task, tr(OTHER_ORDER, order=arrows(order)))

    async def _give_hint(self) -> None:
        """First the idea in words, if the level has one; then one more cell of a best answer each time."""
        if self._idea and not self._idea_told:
            self._idea_told = True
        else:
            best = await with_progress(self.app, tr("Solving"), best_changes(self.puzzle))
            self.hinted = best[: len(self.hinted) + 1]

    def _show(self, maze: Maze, trace: Trace | None = None) -> None:
        self.search = SearchView(Playback(trace or self.puzzle.trace(maze)))
        self._placed = self.puzzle.placed(maze)
        self._since_three_stars = BANNER_LASTS
        self._owes_banner = False  # true during the walk that has won three stars
        self.search.playback.seek(THE_END)

    def _adopt(self, maze: Maze) -> None:
        self.history.commit(Level(maze))
        self._show(maze)

    def _recall_best(self) -> None:
        self._adopt(self.puzzle.attempt(self.best.walls if self.best else ()))

    def _let_loose(self) -> None:
        """Plays the walk, or plays a quick winning one again slowly. A second S skips to its end."""
        playback, speed = self.search.playback, max(8, fitting_speed(self.trace.steps, seconds=30))
        if playback.paused or playback.at_end or playback.speed > speed:
            self._play_walk(speed)
        else:
            playback.seek(THE_END)

    def _play_walk(self, speed: float) -> None:
        playback, self._since_three_stars = self.search.playback, BANNER_LASTS
        playback.seek(0)
        playback.paused, playback.speed = False, speed

    def _toggle(self, cell: Cell) -> None:
        self.app.start(self._score(self.puzzle.toggle(self.attempt, cell)))

    async def _score(self, attempt: Job[Trace]) -> None:
        try:
            trace = await with_progress(self.app, tr("Solving"), attempt)
        except Problem as refusal:
            self.app.say(str(refusal))
            self.app.sounds.play("bump")
            return
        stars = self.puzzle.earned(trace)
        gained = stars > self.puzzle.earned(self.trace)
        self.history.commit(Level(trace.maze))
        self._show(trace.maze, trace)
        self.app.toast = None
        if trace.route_length is not None:
            self.app.store.offer(self.puzzle.key, self.puzzle.record(trace))
        if gained:
            self.session.note_won()
        self.best = self.app.store.puzzle_record(self.puzzle)
        if not gained:
            self.app.sounds.play("pop")
        elif stars == 3 and not self.settings.reduced_motion:  # the walk comes first, and earns the banner
            self._play_walk(max(10, trace.steps / LONGEST_WINNING_WALK))
            self._owes_banner = True
        else:
            self._celebrate(stars)

    def _celebrate(self, stars: int) -> None:
        self.app.sounds.play("fanfare" if stars == 3 else "finish")
        self._since_three_stars = 0 if stars == 3 else BANNER_LASTS
        self._since_star = CONFETTI_LASTS if self.settings.reduced_motion else 0

    def handle(self, event: pygame.Event) -> bool:
        if self.viewport.handle(event):
            return True
        if is_click(event) and (pointer := self.app.router.pointer) and self._on_board(pointer):
            cell = self.viewport.cell_at(pointer)
            self.cursor.go_to(cell, shown=False)
            self._toggle(cell)
        return False

    def _on_board(self, point: Point) -> bool:
        """The outer wall included, so that a click on it gets an answer."""
        (row, col), maze = self.viewport.cell_at(point), self.puzzle.maze
        within_ring = 0 <= row <= maze.rows + 1 and 0 <= col <= maze.cols + 1
        return within_ring and self.viewport.area.collidepoint(point)

    @property
    def animating(self) -> bool:
        celebrating = self._since_star < CONFETTI_LASTS or self._since_three_stars < BANNER_LASTS
        return self.viewport.animating or self.search.animating or celebrating

    def update(self, seconds: float) -> None:
        watching = not self.search.playback.paused
        self._since_star += seconds
        self._since_three_stars += seconds
        self.search.update(seconds, self.app, audible=watching, silent_end=self._owes_banner)
        if self._owes_banner and self.search.playback.at_end:
            self._owes_banner = False
            self._celebrate(3)
        if watching:
            self.viewport.camera.follow(position(self.attempt, self.search.rat().stride))

    def arrange(self) -> None:
        body = self.body()
        self._footer = cut_footer(body)
        self._side = cut_right(body, 260 if body.w > 900 else 220, 16)
        self._note = cut_top(body, 44 if body.w > 700 else 62, 4)
        self.viewport.place(self.puzzle.maze, body)

    def draw(self, canvas: Canvas) -> None:
        playback, placed = self.search.playback, self._placed
        rat = still(at_start(self.attempt)) if playback.paused else self.search.rat()
        trail = self.search.trail()  # with every dead end that was scored, not just those since the last item
        gaps, crates = (placed, []) if self.puzzle.knocks_out else ([], placed)
        scene = Scene(
            self.attempt if gaps else self.puzzle.maze,
            [trail._replace(marks=trail.marks._replace(abandoned=playback.cursors[0].ever_abandoned))],
            [rat],
            crates=crates,
            outlined=self.cursor.outlined(canvas),
            world=self.session.document.level.world,
            change=None if playback.paused else change_at(playback.cursors[0], rat.stride),
        )
        self.viewport.draw(canvas, scene)
        draw_overlays(canvas, self.viewport.camera.view, scene, self.puzzle.order, gaps, self.hinted)
        if self._since_three_stars >= BANNER_LASTS:
            canvas.paragraph(self.note, self._note.inflate(-16, 0), BODY, align=CENTRE)
        self._draw_score(canvas, self._side.copy(), len(placed))
        self.draw_hints(
            canvas,
            self._footer,
            [
                self._place,
                self._loose,
                self._at_cursor,
                self._undo,
                self._hint,
                self._level_bar.back,
            ],
        )
        stage, calm = self._note.union(self.viewport.area), self.settings.reduced_motion
        draw_celebration(canvas, stage, self._since_three_stars, self.trace.steps, calm)
        self._level_bar.draw(canvas)

    def _draw_score(self, canvas: Canvas, panel: FRect, placed: int) -> None:
        canvas.box(panel, canvas.theme.panel)
        body, solved = panel.inflate(-28, -24), self.puzzle.earned(self.trace) == 3
        playback = self.search.playback
        # Part of a walk says nothing of the stars, unless more steps can only be better.
        counting = self.puzzle.goal is Goal.MOST and not playback.at_end
        finished = self.puzzle.earned(self.trace) if playback.at_end else 0
        earned = self.puzzle.stars(playback.step) if counting else finished
        rows = [cut_bottom(body, 34, 6) for _ in range(3)]
        middle = draw_score(canvas, body, self.puzzle, playback.step, earned, placed, self.best)
        widgets.button(canvas, rows[2], self._loose, lit=placed > 0 and not solved)
        for command, place in zip((self._clear, self._recall), columns(rows[1], 2), strict=True):
            widgets.button(canvas, place, command)
        widgets.button(canvas, rows[0], self._next, lit=solved and not self._owes_banner)
        draw_confetti(canvas, middle, self._since_star)
