"""One step of a search on white: the board, and beside it the pseudocode and the stack or queue."""

from math import ceil

import pygame
from PIL import Image
from pygame import FRect

from ratmaze.i18n import tr
from ratmaze.jobs import Job
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import describe_holdings, narrate
from ratmaze.search.trace import Trace
from ratmaze.ui.screens.solve.pictures import MARGIN, PictureRenderer, as_image
from ratmaze.ui.screens.solve.pseudocode import code_height, draw_code
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import CODE, SMALL, TITLE
from ratmaze.ui.toolkit.layout import cut_top
from ratmaze.ui.toolkit.theme import theme_named

SCALE = 2
SIDE, HEADING, ROW, MOST_ROWS = 400, 36, 21, 20


def draw_step(trace: Trace, step: int, origin: int) -> Job[Image.Image]:
    theme = theme_named("light")
    renderer = PictureRenderer(trace, theme, origin, SCALE)
    board = yield from renderer.draw_step(step)
    cursor = renderer.cursor
    across = 1 if cursor.rules.layered else 3 if max(trace.maze.rows, trace.maze.cols) < 100 else 2
    entries = _entries(cursor, origin, across * MOST_ROWS)
    rows = max(min(len(entries), 8), ceil(len(entries) / across))
    code, listing = code_height(cursor, True), HEADING + rows * ROW + 10
    height = max(board.height, round(SCALE * (HEADING + code + listing + 3 * MARGIN)))
    canvas = Canvas(pygame.Surface((SCALE * (SIDE + MARGIN), height), 0, 32), theme, SCALE)
    canvas.surface.fill(theme.ground)
    yield None
    side = FRect(0, MARGIN, SIDE, height / SCALE)
    canvas.text(tr("Step {step}", step=step), cut_top(side, HEADING).move(4, -4).midleft, TITLE)
    draw_code(canvas, cut_top(side, code, MARGIN), cursor, narrate(cursor, origin))
    yield None
    yield from _draw_entries(canvas, cut_top(side, listing), cursor, entries, rows, across)
    picture = Image.new("RGB", (board.width + canvas.surface.width, height), theme.ground)
    picture.paste(board)
    yield None
    panels = as_image(canvas.surface)
    picture.paste(panels, (board.width, 0))
    return picture


def _entries(cursor: Cursor, origin: int, most: int) -> list[str]:
    """From the one that would be taken next. If they are too many, the last says how many more there are."""
    rules, terms, contents = cursor.rules, cursor.trace.solver.terms, cursor.contents()
    entries = []
    for place in range(min(len(contents), most - (cursor.depth > most))):
        state, _, priority = contents[place]
        words = [
            rules.maze.cell(rules.states.cell(state)).label(origin),
            "" if priority is None else f"{terms.priority}={priority}",
            describe_holdings(rules, state, origin),
            tr(terms.first) if place == 0 and priority is None else "",
        ]
        entries.append(" ".join(filter(None, words)))
    if more := cursor.depth - len(entries):
        entries.append(tr("{count} more", count=more))
    return entries or [tr("empty")]


def _draw_entries(
    canvas: Canvas, panel: FRect, cursor: Cursor, entries: list[str], rows: int, across: int
) -> Job[None]:
    """In columns, each read downwards."""
    terms, body = cursor.trace.solver.terms, panel.inflate(-28, 0)
    canvas.box(panel, canvas.theme.panel)
    head, width = cut_top(body, HEADING), body.w / across
    widgets.heading(canvas, tr(terms.holder), head.midleft)
    canvas.text(tr(terms.size, count=cursor.depth), head.midright, SMALL, canvas.theme.dim, RIGHT)
    for place, entry in enumerate(entries):
        column, row = divmod(place, rows)
        at, ink = (
            (body.x + column * width, body.y + (row + 0.5) * ROW),
            "" if place else canvas.theme.accent_text,
        )
        canvas.text(entry, at, CODE._replace(size=12.5), ink, room=width)
        yield None
