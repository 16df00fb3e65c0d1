"""Any maze in a picture, round, hexagonal or drawn by hand, traced onto tiles much finer than its passages.

`freehand_ink` tells ink from paper, `freehand_outline` finds the maze in it, and `freehand_grid` lays tiles.
"""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ratmaze.files.readers.faults import Unclear
from ratmaze.files.readers.pictures import Backdrop
from ratmaze.files.readers.pictures.decoding import decode
from ratmaze.files.readers.pictures.freehand_grid import TileGrid, coarsest_grid
from ratmaze.files.readers.pictures.freehand_ink import Page
from ratmaze.files.readers.pictures.freehand_masks import grown
from ratmaze.files.readers.pictures.freehand_outline import Outline, find_outline
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.drawing import Drawing
from ratmaze.maze.grid import Cell

END_REACH = 2  # passages from a spot or a gap, within which there must be floor
WHITE_POINT = 235  # what is lighter is the paper's grain, which would only make the level's file larger
BOLDNESS = 2  # a gamma for the walls, so that faint pencil is easy to see in a race
JPEG_QUALITY = 75


@dataclass(kw_only=True)
class Tracing(SymbolGrid):
    """With what it takes to trace the same picture again."""

    page: Page
    threshold: float
    grid: TileGrid


def read_freehand(data: bytes) -> Tracing:
    return trace(Page(decode(data)))


def trace(page: Page, threshold: float | None = None) -> Tracing:
    """`threshold` is how dark a line must be, from 0 to 1."""
    threshold = threshold or page.usual_threshold
    outline = find_outline(page, threshold)
    grid = coarsest_grid(outline)
    digits = grid.walls.astype(np.uint8) + ord("0")
    symbol_grid = Tracing(
        [row.tobytes().decode() for row in digits],
        [0] * len(digits),
        header={"freehand": "yes", "picture": _drawing(page, outline, grid).line},
        notes=[tr("traced freehand")],
        walls="1",
        picture=_backdrop(page, grid),
        page=page,
        threshold=threshold,
        grid=grid,
    )
    if found := _ends(outline, grid):
        symbol_grid.ends, symbol_grid.ends_reason = found
    else:
        cause = tr("the picture's ends are neither two coloured spots nor two gaps in the border")
        symbol_grid.doubts.append(Unclear(cause))
    return symbol_grid


def _ends(outline: Outline, grid: TileGrid) -> tuple[tuple[Cell, Cell], str] | None:
    if len(outline.spots) == 2:
        places, reason = outline.spots, tr("the two coloured spots")
    elif len(outline.gaps) == 2:
        places, reason = outline.gaps, tr("the two gaps in the border, taking the first as the entrance")
    elif len(outline.gaps) == 1 and (room := outline.middle_room()):
        places, reason = [*outline.gaps, room], tr("the one gap in the border and the room in the middle")
    else:
        return None
    start, exit = (grid.nearest_floor(place, END_REACH * outline.passage) for place in places)
    return ((start, exit), reason) if start and exit and start != exit else None


def _drawing(page: Page, outline: Outline, grid: TileGrid) -> Drawing:
    """Only the maze is kept: not the desk, nor where and when the photo was taken."""
    (top, foot), (left, right) = grid.row_edges[[0, -1]].tolist(), grid.col_edges[[0, -1]].tolist()
    picture, data = Image.new("RGB", (right - left, foot - top), "white"), io.BytesIO()
    bolder = Image.merge(
        "RGB", [Image.fromarray(~grown(~np.asarray(band), 1)) for band in page.evened.split()]
    )
    bolder = bolder.point(lambda level: 255 * (level / 255) ** BOLDNESS)
    inked = Image.composite(bolder, page.evened, Image.fromarray(grown(outline.walls, 1)))
    picture.paste(inked, (-left, -top), Image.fromarray(~page.desk))
    picture.point(lambda level: level * 255 // WHITE_POINT).save(data, "JPEG", quality=JPEG_QUALITY)
    return Drawing.of(data.getvalue(), grid.walls)


def _backdrop(page: Page, grid: TileGrid) -> Backdrop:
    edges = grid.row_edges.astype(float), grid.col_edges.astype(float)
    return Backdrop(np.asarray(page.image), *edges, page.original, lambda points: points * page.reduction)
