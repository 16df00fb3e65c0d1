"""The editor's line on whether the level can be won."""

from pygame import FRect

from ratmaze.editing.check import Check
from ratmaze.i18n import tr
from ratmaze.maze.grid import Maze
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import BODY, CODE, STRONG
from ratmaze.ui.toolkit.layout import cut_left, cut_right


def describe(check: Check, maze: Maze, origin: int) -> str:
    """What follows the verdict."""
    if check.obstacle:
        sentence, cell = check.obstacle
        return tr(sentence, cell=cell.label(origin) if cell else "")
    facts = []
    if check.shortest is not None and maze.plain:
        facts.append(tr("shortest: {moves} moves", moves=check.shortest))
    elif check.shortest is not None:
        facts.append(tr("least cost: {cost}", cost=check.shortest))
    steps = check.solver_steps
    facts.append(tr("Checking…") if steps is None else tr("stack solver: {steps} steps", steps=steps))
    return "  ·  ".join(facts)


def draw_status(
    canvas: Canvas, panel: FRect, check: Check | None, facts: str, progress: float | None, where: str
) -> None:
    theme = canvas.theme
    canvas.box(panel, theme.panel)
    line = panel.inflate(-28, 0)
    if line.w > 560:
        canvas.text(where, cut_right(line, 110).midright, CODE, theme.dim, RIGHT)
    if check is None:
        cut_left(line, canvas.text(tr("Checking…"), line.midleft, BODY, theme.dim), 12)
        widgets.meter(canvas, FRect(line.x, line.centery - 3, 140, 6), progress or 0.5, theme.faint)
        return
    solvable = check.shortest is not None
    ink = theme.good if solvable else theme.bad
    canvas.icon("tick" if solvable else "warning", cut_left(line, 18, 8).center, ink, 18)
    cut_left(line, canvas.text(tr("Solvable") if solvable else tr("No route"), line.midleft, STRONG, ink), 14)
    canvas.text(facts, line.midleft, BODY if line.w > 380 else BODY._replace(size=12.5), room=line.w)
