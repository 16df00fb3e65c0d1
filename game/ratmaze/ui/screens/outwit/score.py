"""A puzzle's score: the solver's steps, the stars that they earn, and what there is to aim for."""

from pygame import FRect

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import arrows
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle, PuzzleRecord
from ratmaze.ui.screens.common.awards import draw_stars
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas, Point
from ratmaze.ui.toolkit.fonts import BODY, CODE, SMALL, Style
from ratmaze.ui.toolkit.layout import cut_top

HEADINGS = {
    Goal.MOST: phrase("Steps: the more the better"),
    Goal.FEWEST: phrase("Steps: the fewer the better"),
    Goal.EXACT: phrase("Steps: hit the number"),
}


def draw_score(
    canvas: Canvas,
    body: FRect,
    puzzle: Puzzle,
    steps: int,
    earned: int,
    placed: int,
    best: PuzzleRecord | None,
) -> Point:
    """Gives the middle of the stars."""
    theme = canvas.theme
    canvas.text(tr(HEADINGS[puzzle.goal]), cut_top(body, 20).center, SMALL, theme.dim, CENTRE)
    canvas.text(str(steps), cut_top(body, 52).center, Style(40, bold=True), align=CENTRE, room=body.w)
    middle = cut_top(body, 40, 8).center
    draw_stars(canvas, middle, earned, 36)
    facts = [
        *(("★" * stars, _target(puzzle, target)) for stars, target in enumerate(puzzle.targets, 1)),
        (
            tr("Knocks left") if puzzle.knocks_out else tr("Walls left"),
            f"{puzzle.budget - placed} / {puzzle.budget}",
        ),
        (tr("It tries"), arrows(puzzle.order)),
        (tr("Your best"), _best(puzzle, best) if best else "–"),
    ]
    height = min(32, body.h / len(facts))
    for number, (label, value) in enumerate(facts):
        row = cut_top(body, height)
        canvas.text(label, row.midleft, BODY, theme.accent_text if number < earned else theme.dim)
        canvas.text(value, row.midright, CODE._replace(size=15), align=RIGHT)
    return middle


def _target(puzzle: Puzzle, target: int) -> str:
    if puzzle.goal is not Goal.EXACT:
        return f"{'≤' if puzzle.knocks_out else '≥'} {target}"
    exact, miss = puzzle.best_target, -puzzle.score(target)
    return f"{exact} ± {miss}" if miss else f"= {exact}"


def _best(puzzle: Puzzle, best: PuzzleRecord) -> str:
    if puzzle.goal is not Goal.EXACT:
        return str(abs(best.score))
    return tr("{miss} steps off", miss=-best.score) if best.score else str(puzzle.best_target)
