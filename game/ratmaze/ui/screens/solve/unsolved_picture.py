"""A maze as black blocks on white: plain enough to photocopy, and for a program to read back."""

from functools import partial

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.ui.board.tile_pictures import tile_picture
from ratmaze.ui.screens.solve.pictures import as_image

GREEN, RED = "#00a53c", "#e11919"
USUAL_SIDE, LONGEST_SIDE = 1600, 4200  # pixels
LARGEST_CELL, SMALL_CELL, LEGIBLE_TILE = 64, 8, 20


def draw_unsolved(maze: Maze) -> Job[Image.Image]:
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
