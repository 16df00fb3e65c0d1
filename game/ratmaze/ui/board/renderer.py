"""The whole board: floor and walls, their rounded edge, the sprites, and the rulers beside it."""

from dataclasses import replace

from pygame import FRect, Rect

from ratmaze.maze.grid import Maze
from ratmaze.ui.board.camera import SMALLEST_TILE, View
from ratmaze.ui.board.cat import draw_eyes
from ratmaze.ui.board.close_up import CloseUp
from ratmaze.ui.board.far_out import draw_far_out
from ratmaze.ui.board.items import mark_eaten_crumbs
from ratmaze.ui.board.numbers import SMALLEST_MATRIX, MatrixBoard, draw_distances
from ratmaze.ui.board.palette import Palette, world_palette
from ratmaze.ui.board.picture_board import BODY, PictureBoard, sprite_size
from ratmaze.ui.board.scene import Scene
from ratmaze.ui.board.sprites import SMALLEST, draw_actors, draw_outlines, draw_sprites
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import CENTRE, RIGHT, Canvas
from ratmaze.ui.toolkit.fonts import KEY
from ratmaze.ui.toolkit.layout import cut_left, cut_top

RULER = (30, 20)  # the room that the numbers need to the left of a board and above it


class Renderer:
    """It keeps pictures from one frame for the next, and nothing else."""

    def __init__(self) -> None:
        self._close_up, self._matrix, self._picture = CloseUp(), MatrixBoard(), PictureBoard()
        self.too_small = False  # whether the last scene had numbers for which its cells had no room

    def draw(
        self,
        canvas: Canvas,
        view: View,
        scene: Scene,
        backdrop: str = "",
        smallest: float = SMALLEST,
        beat: int | None = 0,
    ) -> bool:
        """`beat` counts small movements, and is None for reduced motion. Says whether anything has them."""
        surface, palette = canvas.surface, world_palette(canvas.theme, scene.world)
        self.too_small = scene.matrix is not None and view.cell < SMALLEST_MATRIX
        with canvas.clipped(view.outline(scene.maze).clip(view.area)):
            if scene.matrix and not self.too_small:
                self._matrix.draw(surface, view, scene, scene.matrix, canvas.theme, palette)
                draw_outlines(surface, view, scene, canvas.theme, view.cell)
                return False
            if scene.on_picture:
                moving, sprite = False, sprite_size(scene.maze, view, canvas.scale * smallest / SMALLEST)
                self._picture.draw(surface, view, scene, palette, sprite)
                _round_corners(canvas, view.outline(scene.maze), 14 * canvas.scale, backdrop)
                scene = replace(scene, trails=(), rats=self._picture.turned(scene, BODY * sprite / view.cell))
                smallest = sprite / canvas.scale
            elif view.cell >= SMALLEST_TILE:
                moving = self._close_up.draw(surface, view, scene, palette, beat or 0)
                _draw_edge(canvas, view, scene, palette, backdrop)
            else:
                moving = False
                draw_far_out(surface, view, scene, palette)
        with canvas.clipped(view.area):
            moving |= _draw_figures(canvas, view, scene, palette, smallest * canvas.scale, beat)
            if scene.distances:
                self.too_small = not draw_distances(surface, view, scene, scene.distances, palette)
        return moving


def _draw_edge(canvas: Canvas, view: View, scene: Scene, palette: Palette, backdrop: str) -> None:
    outline = view.outline(scene.maze)
    if scene.sight is None:  # in fog the ring is still to be found
        lip = max(1, round(0.12 * view.cell))
        canvas.surface.fill(
            palette.wall_side, Rect(outline.x, outline.bottom - lip, outline.w, lip).clip(view.area)
        )
    _round_corners(canvas, outline, min(0.55 * view.cell, 14 * canvas.scale), backdrop)


def _round_corners(canvas: Canvas, outline: Rect, radius: float, backdrop: str) -> None:
    corners = art.outside_corners(round(radius), backdrop or canvas.theme.ground)
    art.blit_corners(canvas.surface, outline, corners)


def _draw_figures(
    canvas: Canvas, view: View, scene: Scene, palette: Palette, smallest: float, beat: int | None
) -> bool:
    """All that stands on the floor. Says whether any of it has small movements."""
    surface, size = canvas.surface, max(view.cell, smallest)
    draw_sprites(surface, view, scene, canvas.theme, palette, smallest)
    mark_eaten_crumbs(surface, view, scene, palette, size)
    return draw_eyes(surface, view, scene, size, beat) | draw_actors(surface, view, scene, smallest, beat)


def cut_rulers(rect: FRect, maze: Maze) -> None:
    cut_left(rect, RULER[0] + (8 if maze.rows > 999 else 0))
    cut_top(rect, RULER[1])


def draw_rulers(canvas: Canvas, view: View, maze: Maze, origin: int) -> None:
    """Every number if they fit; otherwise every second, fifth, tenth and so on."""
    shown, scale = view.outline(maze).clip(view.area), canvas.scale
    rows, cols = view.visible(maze)

    def numbered(span: range, last: int, room: float) -> list[int]:
        every = next(
            n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10**9) if n * view.cell >= room * scale
        )
        first = max(span.start, 1)
        return list(range(first + (1 - origin - first) % every, min(span.stop, last + 1), every))

    for row in numbered(rows, maze.rows, 15 if view.cell >= SMALLEST_TILE else 30):
        if shown.top <= (y := view.centre_of(row, 0)[1]) <= shown.bottom:
            canvas.text(
                str(row - 1 + origin), (shown.left / scale - 7, y / scale), KEY, canvas.theme.dim, RIGHT
            )
    for col in numbered(cols, maze.cols, 9 * len(str(maze.cols)) + (1 if view.cell >= SMALLEST_TILE else 20)):
        if shown.left <= (x := view.centre_of(0, col)[0]) <= shown.right:
            canvas.text(
                str(col - 1 + origin), (x / scale, shown.top / scale - 11), KEY, canvas.theme.dim, CENTRE
            )
