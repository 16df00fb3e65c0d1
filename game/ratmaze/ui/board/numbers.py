"""The board as numbers: the matrix that a program holds, or a distance on each cell that has one."""

from functools import lru_cache, partial

import numpy as np
import pygame
from pygame import Rect, Surface

from ratmaze.maze.grid import Grid
from ratmaze.maze.tiles import CAT, OPEN, TILES, WALL
from ratmaze.search.marks import Marks
from ratmaze.ui.board import links
from ratmaze.ui.board.camera import View, Window, beside
from ratmaze.ui.board.items import clear_taken
from ratmaze.ui.board.mosaic import Mosaic, TileSet
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import DistanceLabels, Matrix, Scene
from ratmaze.ui.toolkit import art, fonts
from ratmaze.ui.toolkit.theme import Theme, mix

MARK = "2"
SMALLEST_MATRIX, SMALLEST_DISTANCES = 12, 20  # pixels a cell
SMALLEST_FIGURES = 10  # pixels high
FIGURE_WIDTH = 0.58  # of its height
INK, PAPER = "#14171f", "#ffffff"
FRESH, WAITING, VISITED, ON_ROUTE, SOLID, RING = range(6)  # how a cell is coloured
MARKED, COLOURING_SHIFT = 1 << 5, 6  # in a look, above the tile's number


def colours(colouring: int, palette: Palette) -> tuple[str, str]:
    """Of the ground and of the writing."""
    return (
        (palette.floor, mix(INK, palette.floor, 0.3)),
        (palette.waiting_fill, INK),
        (mix(palette.abandoned_floor, palette.abandoned, 0.35), INK),
        (mix(palette.trail, INK, 0.12), PAPER),
        (palette.wall, PAPER),
        (palette.wall_side, mix(palette.wall_side, PAPER, 0.45)),
    )[colouring]


def _colourings(window: Window, marks: Marks, entrance: int) -> Grid:
    colourings = np.zeros((len(window.rows), len(window.cols)), np.uint8)
    colourings[_place(window, window.maze.start)] = entrance
    for cells, colouring in zip(marks[::-1], (WAITING, VISITED, ON_ROUTE), strict=True):
        if cells is not None:
            colourings[beside(window.cut(cells)) > 0] = colouring
    return colourings


def _place(window: Window, cell: int) -> tuple[slice, slice]:
    """As an index into the visible cells, which picks nothing if it is not among them."""
    row, col = window.maze.cell(cell)
    down, across = row - window.rows.start, col - window.cols.start
    return slice(max(0, down), max(0, down + 1)), slice(max(0, across), max(0, across + 1))


def _write(surface: Surface, text: str, height: int, colour: str, bold: bool) -> None:
    picture, middle = fonts.render(text, fonts.BODY._replace(size=height, bold=bold), 1, colour)
    surface.blit(picture, ((surface.width - picture.width + 1) // 2, surface.height // 2 - middle))


class MatrixBoard:
    def __init__(self) -> None:
        self._mosaic = Mosaic()

    def draw(
        self, surface: Surface, view: View, scene: Scene, matrix: Matrix, theme: Theme, palette: Palette
    ) -> None:
        maze, size = scene.maze, int(view.cell)
        window = Window(maze, *view.visible(maze))
        if not window.rows or not window.cols:
            return
        tiles = _matrix_tiles(size, palette)
        self._mosaic.draw(surface, view, window, tiles, matrix_looks(scene, matrix, window))
        if size >= SMALLEST_DISTANCES:
            joint = partial(links.line, colours(ON_ROUTE, palette)[0], 14, ((0.4, 0.6),), 0)
            links.draw_links(surface, view, window, window.cut(matrix.marks.trail), joint)
        square = Rect(0, 0, size + 2, size + 2).move_to(center=view.centre_of(*maze.cell(matrix.current)))
        art.rounded(surface, square.inflate(2, 2), INK, size // 5, max(3, size // 8))
        art.rounded(surface, square, theme.accent, size // 5, max(2, size // 8 - 2))
        for end, name in ((maze.start, "art/spool"), (maze.exit, "art/cheese")):
            row, col = maze.cell(end)
            art.put(surface, art.picture(name, round(0.42 * size)), view.centre_of(row - 0.33, col + 0.33))


def matrix_looks(scene: Scene, matrix: Matrix, window: Window) -> np.ndarray:
    maze, tiles = scene.maze, beside(window.cut(scene.maze.ringed))
    if not maze.plain:
        clear_taken(tiles, scene, window.rows.start, window.cols.start)
    if scene.change and scene.change.rules.has_cat:
        tiles[_place(window, scene.change.rules.holdings(scene.change.after).cat)] = CAT
    colourings = _colourings(window, matrix.marks, matrix.entrance)
    marked = np.isin(colourings, matrix.marked)
    if matrix.unmarked_exit:
        marked[_place(window, maze.exit)] = False
    colourings[tiles == WALL] = SOLID
    down, across = window.places
    colourings[(down % (maze.rows + 1) == 0) | (across % (maze.cols + 1) == 0)] = RING
    looks: np.ndarray = colourings.astype(np.int64) << COLOURING_SHIFT | marked * MARKED | tiles
    return looks


def symbol(look: int) -> str:
    """A marked tile other than floor keeps its symbol; its colour says the rest."""
    number = look % MARKED
    if number > WALL:
        return TILES[number].symbol
    return MARK if look & MARKED else "0" if number == OPEN else "1"


@lru_cache(2)
def _matrix_tiles(size: int, palette: Palette) -> TileSet:
    return TileSet(size, partial(_matrix_tile, size, palette))


def _matrix_tile(size: int, palette: Palette, look: int) -> Surface:
    tile, colouring = Surface((size, size), 0, 32), look >> COLOURING_SHIFT
    ground, ink = colours(colouring, palette)
    tile.fill(mix(palette.floor, palette.wall, 0.25))
    tile.fill(palette.floor if colouring == ON_ROUTE else ground, (0, 0, size - 1, size - 1))
    if colouring == ON_ROUTE:  # by shape too, and with room for the joints
        inset = size // 10
        art.rounded(tile, Rect(0, 0, size - 1, size - 1).inflate(-2 * inset, -2 * inset), ground, size // 3)
    _write(
        tile, symbol(look), max(SMALLEST_FIGURES, size // 2), ink, colouring in (WAITING, VISITED, ON_ROUTE)
    )
    return tile


def distances_shown(
    distances: DistanceLabels, window: Window
) -> tuple[np.ndarray, np.ndarray, np.ndarray, Grid]:
    """The row, column, distance and colouring of each visible cell that has been reached."""
    maze, colourings = window.maze, _colourings(window, distances.marks, distances.entrance)
    down, across = np.nonzero(colourings)
    rows, cols = down + window.rows.start, across + window.cols.start
    cells = rows * maze.row_length + cols
    values = distances.of_cells(cells)
    # A route may pass cells that were reached only in another state, as before a key was taken.
    known = (values > 0) | (cells == maze.start) & (distances.entrance != FRESH)
    return rows[known], cols[known], values[known], colourings[down, across][known]


def draw_distances(
    surface: Surface, view: View, scene: Scene, distances: DistanceLabels, palette: Palette
) -> bool:
    """Says whether the cells have room for them."""
    if view.cell < SMALLEST_DISTANCES:
        return False
    rows, cols, values, colourings = distances_shown(distances, Window(scene.maze, *view.visible(scene.maze)))
    figures = len(str(values.max(initial=0)))
    height = int(min(max(0.36 * view.cell, 12), (view.cell - 2) / (FIGURE_WIDTH * figures)))
    if height < SMALLEST_FIGURES:
        return False
    for row, col, value, colouring in zip(
        *(a.tolist() for a in (rows, cols, values, colourings)), strict=True
    ):
        art.put(surface, _label(value, height, colouring, palette), view.centre_of(row, col))
    return True


@lru_cache(4096)
def _label(value: int, height: int, colouring: int, palette: Palette) -> Surface:
    text = str(value)
    label = _plate(len(text), height, colouring, palette).copy()
    _write(label, text, height, colours(colouring, palette)[1], bold=True)
    return label


@lru_cache(64)
def _plate(figures: int, height: int, colouring: int, palette: Palette) -> Surface:
    tall = round(1.35 * height)
    plate = Surface((max(tall, round(FIGURE_WIDTH * figures * height) + 3), tall), pygame.SRCALPHA, 32)
    ground = palette.abandoned_floor if colouring == VISITED else colours(colouring, palette)[0]
    art.rounded(plate, plate.get_rect(), ground, tall // 3)
    return plate
