"""What Outwit draws besides the board: the score, marks over the board, and the banner for three stars."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Surface

from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import Order, arrows
from ratmaze.maze.grid import Cell
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import Puzzle, PuzzleRecord
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.items import mark_items
from ratmaze.ui.board.scene import Scene, position
from ratmaze.ui.board.signs import draw_order
from ratmaze.ui.screens.common.awards import draw_confetti, draw_stars
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas, Point
from ratmaze.ui.toolkit.fonts import BODY, CODE, SMALL, Style
from ratmaze.ui.toolkit.layout import cut_top

HEADINGS = {
    Goal.MOST: phrase("Steps: the more the better"),
    Goal.FEWEST: phrase("Steps: the fewer the better"),
    Goal.EXACT: phrase("Steps: hit the number"),
}

RUBBLE = "#8a5a3c"  # the same on every board

BANNER_LASTS = 3.2  # seconds
BEAT = 0.22  # between two stars, and the time that one takes to land
BURSTS = (
    (0.2, 0.3),
    (0.8, 0.35),
    (0.35, 0.75),
    (0.68, 0.7),
    (0.12, 0.6),
    (0.9, 0.65),
    (0.5, 0.45),
    (0.25, 0.5),
    (0.75, 0.5),
)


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


def draw_overlays(
    canvas: Canvas, view: View, scene: Scene, order: Order, gaps: Sequence[Cell], hinted: Sequence[Cell]
) -> None:
    size = max(6, round(view.cell))
    with canvas.clipped(view.area):
        for cell in gaps:
            art.put(canvas.surface, _rubble(size), view.centre_of(*cell))
        if not scene.change:  # the whole walk is shown, and its trail runs over what it takes
            mark_items(canvas.surface, view, scene, size)
        for cell in hinted:
            art.put(canvas.surface, art.picture("art/hinted", size), view.centre_of(*cell))
        draw_order(canvas, view, order, position(scene.maze, scene.rats[0].stride))


@lru_cache(8)
def _rubble(size: int) -> Surface:
    """The stones lie in the corners, clear of the trail."""
    body = (
        f'<rect x="5" y="5" width="90" height="90" rx="8" fill="none" stroke="{RUBBLE}" '
        'stroke-width="4" stroke-dasharray="11 8"/>'
        f'<path fill="{RUBBLE}" d="M12 16l15-4 5 12-13 7z M72 13l14 3-3 12-9-3z M13 74l11-4 6 14-15 3z '
        'M68 76l13-8 8 13-14 7z M62 84l4-1 1 6-6 0z M14 33l6 1-2 5-5-2z"/>'
    )
    return art.shapes(body, (size, size), (100, 100))


def draw_celebration(canvas: Canvas, area: FRect, age: float, steps: int, calm: bool) -> None:
    """The banner is low enough to leave the winning walk in view. With `calm`, it is all that shows."""
    if age >= BANNER_LASTS:
        return
    for number, (across, down) in enumerate(() if calm else BURSTS):
        at = area.x + across * area.w, area.y + down * area.h
        draw_confetti(canvas, at, age - number * BEAT, area.h / 3)
    theme, banner = canvas.theme, FRect(0, 0, min(area.w, 760), 76)
    banner.midtop = area.midtop
    canvas.box(banner, theme.panel, 18)
    canvas.box(banner, theme.gold, 18, outline=2)
    left, room = banner.centerx + 4, banner.w / 2 - 12
    canvas.text(tr("Perfect!"), (left, banner.y + 27), Style(26, bold=True), room=room)
    words = tr("Three stars, with {steps} steps", steps=steps)
    canvas.text(words, (left, banner.y + 56), BODY, theme.dim, room=room)
    for number in range(3):
        at = banner.centerx - 166 + number * 60, banner.centery
        landed = 1 if calm else min(1, age / BEAT - number)
        canvas.icon("unlit", at, theme.faint, 52)
        if landed > 0:  # it swells past its size; in a few sizes only, since each is drawn afresh
            canvas.icon("star", at, theme.gold, 4 * round(14 * landed + 9 * math.sin(math.pi * landed)))
