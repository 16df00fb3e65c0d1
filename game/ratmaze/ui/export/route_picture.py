"""A route drawn on the picture that its maze was read from."""

import math

import numpy as np
from PIL import Image, ImageDraw

from ratmaze.files.readers.pictures import Backdrop
from ratmaze.files.readers.pictures.photo import reduced
from ratmaze.search.solution import Solution

SHORTEST_SIDE, LONGEST_SIDE = 600, 2100  # pixels: a picture is enlarged or reduced to lie between
LEAST_TILE = 3  # pixels, or the route would hide the walls
ROUTE, ENTRANCE, EXIT, RIM = "#e0452f", "#2fb86c", "#ffc23c", "#14171f"


def route_on_picture(solution: Solution, source: Backdrop) -> Image.Image:
    maze, original = solution.maze, source.original.convert("RGB")
    tile = math.dist(*source.corners[:2]) / maze.cols
    if max(original.size) < SHORTEST_SIDE or (tile < LEAST_TILE and max(original.size) < LONGEST_SIDE):
        scale: float = math.ceil(max(SHORTEST_SIDE / max(original.size), LEAST_TILE / tile))
        size = round(original.width * scale), round(original.height * scale)
        picture = original.resize(size, Image.Resampling.NEAREST)
    else:
        picture, factor = reduced(original, LONGEST_SIDE) if tile > 4 * LEAST_TILE else (original, 1)
        scale = 1 / factor
    points = source.centres(map(maze.cell, solution.route.tolist())) * scale
    if maze.drawing and len(points) > 2:  # a staircase of tiles becomes the slant that it stands for
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    width = max(1, round(min(0.5 * tile * scale, max(picture.size) / 120)))
    draw = ImageDraw.Draw(picture)
    if len(points) > 1:
        draw.line(np.floor(points).ravel().tolist(), ROUTE, width, "curve")
    for (x, y), colour in zip(source.centres(maze.ends) * scale, (ENTRANCE, EXIT), strict=True):
        draw.circle((x, y), max(4, 1.6 * width), colour, RIM, max(1, width // 3))
    return picture
