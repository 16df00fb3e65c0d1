"""Pictures to print or project, as PNG or PDF: one step of a search, or the maze unsolved."""

from functools import partial
from math import ceil
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageDraw, ImageOps
from pygame import FRect

from ratmaze.files.disk import writing
from ratmaze.i18n import Problem, one_line, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import describe_holdings, narrate
from ratmaze.search.trace import Trace
from ratmaze.ui.board.pseudocode import code_height, draw_code
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.export.pictures import MARGIN, PictureRenderer, as_image, encode
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import CODE, SMALL, TITLE
from ratmaze.ui.toolkit.layout import cut_top
from ratmaze.ui.toolkit.theme import theme_named

LONGEST_PRINTED = 300  # cells a side, each then 0.6 mm wide

SCALE = 2
SIDE, HEADING, ROW, MOST_ROWS = 400, 36, 21, 20

GREEN, RED = "#00a53c", "#e11919"
USUAL_SIDE, LONGEST_SIDE = 1600, 4200  # pixels
LARGEST_CELL, SMALL_CELL, LEGIBLE_TILE = 64, 8, 20


def export_step(trace: Trace, step: int, path: Path, title: str, origin: int) -> Job[None]:
    yield from _save(draw_step(trace, step, origin), path, title)


def export_maze(maze: Maze, path: Path, title: str) -> Job[None]:
    if path.suffix.lower() == ".pdf" and max(maze.rows, maze.cols) > LONGEST_PRINTED:
        raise Problem(
            tr(
                "A page holds at most {most} cells a side. Export a PNG picture instead.",
                most=LONGEST_PRINTED,
            )
        )
    yield from _save(draw_unsolved(maze), path, title)


def _save(drawing: Job[Image.Image], path: Path, title: str) -> Job[None]:
    if path.suffix.lower() not in (".png", ".pdf"):
        raise Problem(tr("This picture's name must end in .png or .pdf."))
    picture = yield from drawing
    as_png = path.suffix.lower() == ".png"
    data = yield from in_thread(partial(encode, picture, "PNG") if as_png else partial(_page, picture, title))
    yield from writing(path, data)


def _page(picture: Image.Image, title: str) -> bytes:
    from ratmaze.files.writers.pdf import picture_page

    return picture_page(picture, one_line(title)[:80])


def draw_step(trace: Trace, step: int, origin: int) -> Job[Image.Image]:
    """On white: the board, and beside it the pseudocode and the stack or queue."""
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


def draw_unsolved(maze: Maze) -> Job[Image.Image]:
    """Black blocks on white: plain enough to photocopy, and for a program to read back."""
    side = max(maze.ringed.shape)
    least = SMALL_CELL if maze.plain else LEGIBLE_TILE
    cell = min(LARGEST_CELL, max(USUAL_SIDE // side, least), LONGEST_SIDE // side)
    if cell < least and not maze.plain:
        most = LONGEST_SIDE // LEGIBLE_TILE - 2
        raise Problem(
            tr("Tiles would be too small to read in a maze of over {most} cells a side.", most=most)
        )
    stamps = {}
    for number, tile in enumerate(TILES):
        if number not in (OPEN, WALL) and tile in maze.kinds:
            stamps[number] = as_image(tile_picture(tile, cell), "RGBA")
            yield None
    return (yield from in_thread(partial(_compose, maze, cell, stamps)))


def _has_own_border(maze: Maze) -> bool:
    """Whether it is walled all round, but for its ends."""
    walls = maze.wall_grid.copy()
    walls.flat[[maze.start, maze.exit]] = 1
    return min(maze.rows, maze.cols) > 2 and bool(walls[[1, -2]].all() and walls[:, [1, -2]].all())


def _compose(maze: Maze, cell: int, stamps: dict[int, Image.Image]) -> Image.Image:
    """Without a ring of walls, open cells at the edge would run into the margin."""
    trim = int(_has_own_border(maze))
    tiles: Grid = maze.matrix if trim else maze.ringed
    size = tiles.shape[1] * cell, tiles.shape[0] * cell
    picture = Image.fromarray(tiles != WALL).resize(size, Image.Resampling.NEAREST).convert("RGB")
    for number, stamp in stamps.items():
        for row, col in np.argwhere(tiles == number).tolist():
            picture.paste(stamp, (col * cell, row * cell), stamp)
    pen, inset = ImageDraw.Draw(picture), cell // 7
    for end, colour in zip(maze.ends, (GREEN, RED), strict=True):
        left, top = (end.col - trim) * cell + inset, (end.row - trim) * cell + inset
        right, foot = left + cell - 1 - 2 * inset, top + cell - 1 - 2 * inset
        if cell < SMALL_CELL // 2:  # too small for a shape
            pen.rectangle((left, top, right, foot), colour)
        elif colour == GREEN:
            pen.ellipse((left, top, right, foot), colour)
        else:
            pen.polygon([(left, foot), (right, foot), ((left + right) / 2, top)], colour)
    return ImageOps.expand(picture, max(cell, 16), "white")
