"""A puzzle's score: the solver's steps, the stars that they earn, and what there is to aim for."""

from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.maze.directions import RDLU, arrows
from ratmaze.outwit.puzzle import Puzzle, PuzzleRecord
from ratmaze.ui.screens.common.awards import draw_stars
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas, Point
from ratmaze.ui.toolkit.fonts import BODY, CODE, SMALL, Style
from ratmaze.ui.toolkit.layout import cut_top


def draw_score(
    canvas: Canvas, body: FRect, puzzle: Puzzle, steps: int, placed: int, best: PuzzleRecord | None
) -> Point:
    """Gives the middle of the stars."""
    theme, earned = canvas.theme, puzzle.stars(steps)
    canvas.text(tr("The solver's steps"), cut_top(body, 20).center, SMALL, theme.dim, CENTRE)
    canvas.text(str(steps), cut_top(body, 52).center, Style(40, bold=True), align=CENTRE, room=body.w)
    middle = cut_top(body, 40, 8).center
    draw_stars(canvas, middle, earned, 36)
    facts = [
        *(("★" * stars, str(target)) for stars, target in enumerate(puzzle.targets, 1)),
        (tr("Walls left"), f"{puzzle.budget - placed} / {puzzle.budget}"),
        (tr("It tries"), arrows(RDLU)),
        (tr("Your best"), str(best.steps) if best else "–"),
    ]
    height = min(32, body.h / len(facts))
    for number, (label, value) in enumerate(facts):
        row = cut_top(body, height)
        canvas.text(label, row.midleft, BODY, theme.accent_text if number < earned else theme.dim)
        canvas.text(value, row.midright, CODE._replace(size=15), align=RIGHT)
    return middle
