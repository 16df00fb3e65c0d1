"""What the editor draws over the board: the marquee, and the mirror's axes."""

import pygame
from pygame import Rect

from ratmaze.editing.region import Region
from ratmaze.editing.stroke import Mirror
from ratmaze.maze.grid import Maze
from ratmaze.ui.board.camera import View
from ratmaze.ui.toolkit.canvas import Canvas

DASH, WIDTH = 7, 2.5  # units
TINT = 45  # of 255


def draw_marquee(canvas: Canvas, view: View, region: Region) -> None:
    x, y = view.centre_of(region.top - 0.5, region.left - 0.5)
    box = Rect(round(x), round(y), round(region.cols * view.cell), round(region.rows * view.cell))
    shown = box.clip(view.area)
    tint = pygame.Surface(shown.size)
    tint.fill(canvas.theme.accent)
    tint.set_alpha(TINT)
    canvas.surface.blit(tint, shown)
    for edge in (box.top, box.bottom):
        _dashes(canvas, view, Rect(box.left, edge, box.w, 0))
    for edge in (box.left, box.right):
        _dashes(canvas, view, Rect(edge, box.top, 0, box.h))


def draw_axes(canvas: Canvas, view: View, maze: Maze, mirror: Mirror) -> None:
    board = view.outline(maze)
    if mirror.left_right:
        _dashes(canvas, view, Rect(board.centerx, board.top, 0, board.h))
    if mirror.top_bottom:
        _dashes(canvas, view, Rect(board.left, board.centery, board.w, 0))


def _dashes(canvas: Canvas, view: View, line: Rect) -> None:
    """In two colours, so that it shows on floor and walls alike."""
    width, dash = round(WIDTH * canvas.scale), round(DASH * canvas.scale)
    strip = line.inflate(width, width).clip(view.area)
    canvas.surface.fill(canvas.theme.on_accent, strip)
    for along in range(0, max(strip.size), 2 * dash):
        x, y = (along, 0) if line.w else (0, along)
        canvas.surface.fill(canvas.theme.accent, Rect(strip.x + x, strip.y + y, dash, dash).clip(strip))
