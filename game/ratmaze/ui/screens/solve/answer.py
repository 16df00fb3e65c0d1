"""A student's answer in Solve: marking it, and drawing it over the board."""

from contextlib import suppress
from functools import partial

import numpy as np
import pygame

from ratmaze.coursework.marking import Mark, Marker, Verdict
from ratmaze.coursework.marking.received import is_answer, may_be_answer, step_to_show
from ratmaze.files.readers import Choices, Reading, UnclearFile, read_text
from ratmaze.files.readers.own_format import is_strict
from ratmaze.i18n import Problem, joined, phrase, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Maze
from ratmaze.search.trace import Trace
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.screens.solve.ending import Notice
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.theme import Theme

VERDICTS = {
    Verdict.EXACT: phrase("Exact. {reason}"),
    Verdict.VALID: phrase("Valid. {reason}"),
    Verdict.WRONG: phrase("Wrong. {reason}"),
    Verdict.UNREADABLE: phrase("Unreadable. {reason}"),
}
SHORT_TEXT = 100_000  # characters: marking so much takes no time to speak of
ASIDE = 0.2  # of a cell, so that the answer lies beside the solver's trail and not on it


def _is_another(found: Maze, maze: Maze) -> bool:
    """Too wide to be a list of cells, and not this maze printed back, with or without its ring."""
    forms = (found.wall_grid, found.wall_grid[1:-1, 1:-1])
    return found.cols > 3 and not any(np.array_equal(walls, maze.wall_grid) for walls in forms)


def _holds_other_mazes(reading: Reading, text: str, maze: Maze) -> bool:
    """A maze printed back, and then again with its route, also reads as several."""
    if reading.maze_count == 1:
        return False
    mazes = [reading.level.maze]
    with suppress(Problem):
        mazes.append(read_text(text, "", Choices(number=2)).level.maze)
    return any(_is_another(found, maze) for found in mazes)


def _mark(trace: Trace, worksheet: bool, text: str, name: str) -> Mark | None:
    """None if the text is rather a maze. Raises a Problem if it is neither."""
    if is_strict(text):
        return None
    marking = partial(Marker(trace.maze, trace.solver, trace.order, trace.limits, worksheet).mark, text)
    try:
        reading = read_text(text, name)
    except UnclearFile as unclear:  # nearly any one line passes for an unclear maze of one row
        mark, one_line = marking(), len(unclear.symbol_grid.rows) == 1
        said = mark.verdict is not Verdict.UNREADABLE
        mistyped = mark.line is not None and "(" in text
        return mark if (one_line and said) or mistyped or is_answer(mark, trace.maze, None) else None
    except Problem as problem:
        if (mark := marking()).verdict is Verdict.UNREADABLE and not (mark.line and "(" in text):
            raise Problem(joined(str(problem), tr("Nor is it an answer."), mark.reason)) from None
        return mark
    level = reading.level
    fits = may_be_answer(level.maze.matrix.shape, trace.maze)
    if level.header or not (fits or len(text) < SHORT_TEXT) or _holds_other_mazes(reading, text, trace.maze):
        return None
    mark = marking()
    if not mark.passed and _is_another(level.maze, trace.maze):
        return None
    return mark if (fits or mark.passed) and is_answer(mark, trace.maze, level.maze) else None


def read_answer(trace: Trace, worksheet: bool, text: str, name: str) -> Job["Answer | None"]:
    mark = yield from in_thread(partial(_mark, trace, worksheet, text, name))
    if mark is None:
        return None
    step = yield from step_to_show(trace, mark)
    return Answer(mark, step, trace)


def _corners(cells: np.ndarray) -> np.ndarray:
    """The ends, and each cell at which the route turns."""
    keep = np.ones(len(cells), bool)
    keep[1:-1] = np.diff(cells, 2, axis=0).any(axis=1)
    return np.asarray(cells[keep])


class Answer:
    def __init__(self, mark: Mark, step: int, trace: Trace) -> None:
        self.mark, self.step, maze = mark, step, trace.maze
        # Whatever lies off the edge is drawn on the ring.
        cells = np.array(mark.route, float).reshape(-1, 2).clip(0, (maze.rows + 1, maze.cols + 1))
        move = mark.move or mark.differs_at
        self.flagged = tuple(cells[min(move, len(cells) - 1)]) if move and len(cells) else None
        self._given = _corners(cells) + ASIDE
        self._solvers = _corners(np.column_stack(np.divmod(trace.route, maze.row_length)))
        self._drawn: tuple[View, Theme, pygame.Surface] | None = None

    def notice(self, theme: Theme, clear: Command) -> Notice:
        mark = self.mark
        details = [tr("Read as: {form}.", form=mark.read_as)] if mark.read_as else []
        if mark.differs_at:
            details.append(tr("It leaves the solver’s route at move {move}.", move=mark.differs_at))
        text = tr(VERDICTS[mark.verdict], reason=mark.reason)
        return Notice(text, clear, joined(*details), theme.good if mark.passed else theme.bad)

    def draw(self, canvas: Canvas, view: View) -> None:
        if self._drawn is None or self._drawn[:2] != (view, canvas.theme):
            self._drawn = view, canvas.theme, self._picture(view, canvas.theme)
        canvas.surface.blit(self._drawn[2], view.area)

    def _picture(self, view: View, theme: Theme) -> pygame.Surface:
        picture, palette = pygame.Surface(view.area.size, pygame.SRCALPHA), plain_palette(theme)
        corner = np.array(view.centre_of(0, 0)) - view.area.topleft

        def pixels(cells: np.ndarray) -> np.ndarray:
            return np.asarray(np.rint(corner + cells[..., ::-1] * view.cell), int)

        width = max(2, round(0.11 * view.cell))
        _draw_line(picture, pixels(self._solvers), palette.trail, max(1, width // 3))
        _draw_line(picture, pixels(self._given), palette.rival, width)
        if self.flagged:
            centre, radius = pixels(np.add(self.flagged, ASIDE)).tolist(), max(8, 0.24 * view.cell)
            ink, thickness = palette.trail if self.mark.move else palette.rival, round(radius / 3.5)
            pygame.draw.aacircle(picture, "#ffffff", centre, radius)
            pygame.draw.aacircle(picture, ink, centre, radius, thickness)
            for slope in (1, -1) if self.mark.move else ():
                arm = pygame.Vector2(0.4, 0.4 * slope) * radius
                pygame.draw.line(picture, ink, centre - arm, centre + arm, thickness + 1)
        return picture


def _draw_line(picture: pygame.Surface, points: np.ndarray, colour: str, width: int) -> None:
    """Only the stretches that are in view, since a route may have millions of cells."""
    starts, ends = points[:-1], points[1:]
    low, high = np.minimum(starts, ends), np.maximum(starts, ends)
    seen = ((high >= 0) & (low < picture.size)).all(axis=1) & (low != high).any(axis=1)
    for start, end in zip(starts[seen].tolist(), ends[seen].tolist(), strict=True):
        pygame.draw.line(picture, colour, start, end, width)
        if width > 3:
            pygame.draw.circle(picture, colour, end, width / 2)
