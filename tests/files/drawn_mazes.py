"""Random mazes, and pictures of them as other programs would draw them."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from ratmaze.maze.grid import Cell

STYLES = ("pixels", "blocks", "grid lines", "thin")
FINE = 4  # drawn this much larger and then reduced, so that edges fall between pixels


@dataclass
class Drawn:
    data: bytes
    walls: np.ndarray
    ends: tuple[Cell, Cell]
    recipe: dict


def carve(rng, rows, cols):
    """A closed maze of rows x cols cells, as 2r+1 x 2c+1 tiles."""
    walls = np.ones((2 * rows + 1, 2 * cols + 1), bool)
    walls[1, 1] = False
    stack = [(1, 1)]
    while stack:
        row, col = stack[-1]
        ahead = [(row + down, col + across) for down, across in ((0, 2), (2, 0), (0, -2), (-2, 0))]
        ahead = [(r, c) for r, c in ahead if 0 < r < 2 * rows and 0 < c < 2 * cols and walls[r, c]]
        if ahead:
            r, c = rng.choice(ahead)
            walls[r, c] = walls[(row + r) // 2, (col + c) // 2] = False
            stack.append((r, c))
        else:
            stack.pop()
    return walls


def open_gaps(rng, walls):
    rows, cols = walls.shape
    if rng.random() < 0.5:
        gaps = [(0, rng.randrange(1, cols, 2)), (rows - 1, rng.randrange(1, cols, 2))]
    else:
        gaps = [(rng.randrange(1, rows, 2), 0), (rng.randrange(1, rows, 2), cols - 1)]
    for gap in gaps:
        walls[gap] = False
    return sorted(gaps)


def edges(tiles, pitch, line=0):
    if not line:
        return [number * pitch for number in range(tiles + 1)]
    return [number // 2 * pitch + number % 2 * line for number in range(tiles + 1)]


def paint(walls, pitch, line=0, spots=(), wall="black", floor="white", grid=None, fine=1):
    ys, xs = ([round(edge * fine) for edge in edges(side, pitch, line)] for side in walls.shape)
    image = Image.new("RGB", (xs[-1], ys[-1]), floor)
    pen = ImageDraw.Draw(image)
    for row, col in np.argwhere(walls):
        pen.rectangle((xs[col], ys[row], xs[col + 1] - 1, ys[row + 1] - 1), wall)
    for (row, col), colour in zip(spots, ("#00b030", "#e01818"), strict=False):
        inset = (xs[col + 1] - xs[col]) // 6
        box = (xs[col] + inset, ys[row] + inset, xs[col + 1] - 1 - inset, ys[row + 1] - 1 - inset)
        (pen.ellipse if pitch > 6 else pen.rectangle)(box, colour)
    if grid:
        for x in xs:
            pen.rectangle((x, 0, x + fine - 1, ys[-1]), grid)
        for y in ys:
            pen.rectangle((0, y, xs[-1], y + fine - 1), grid)
    return ImageOps.expand(image, (0, 0, -xs[-1] % fine, -ys[-1] % fine), floor).reduce(fine)


def encoded(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def _on_page(rng, image, gap, pitch, line, ink, paper):
    """Margins, and perhaps a caption and an arrow that points at a gap."""
    left, top, right, foot = (rng.randint(30, 60) for _ in range(4))
    page = ImageOps.expand(image, (left, top, right, foot), paper)
    pen = ImageDraw.Draw(page)
    if rng.random() < 0.6:
        font = ImageFont.load_default(rng.randint(9, 16))
        pen.text((rng.randint(0, left + 20), top + image.height + 8), "A maze, 20 by 20", ink, font)
    if gap and gap[0] == 0:
        x, half = left + sum(edges(gap[1] + 1, pitch, line)[-2:]) / 2, min(pitch / 3, 7)
        pen.line((x, top - 24, x, top - 8), ink, 2)
        pen.polygon([(x - half, top - 10), (x + half, top - 10), (x, top - 1)], ink)
    return page


def draw_random(rng, style):
    walls = carve(rng, rng.randint(4, 14), rng.randint(4, 14))
    has_spots = rng.random() < 0.4
    cells = [(row, col) for row, col in np.argwhere(~walls).tolist() if row % 2 and col % 2]
    ends = rng.sample(cells, 2) if has_spots else open_gaps(rng, walls)
    if style != "thin" and rng.random() < 0.5:  # blocks need not keep to odd and even
        for _ in range(12):
            walls[rng.randrange(1, len(walls) - 1), rng.randrange(1, walls.shape[1] - 1)] = False
    least = {"pixels": 1, "blocks": 2, "grid lines": 10, "thin": 10}[style]
    pitch = 1 if style == "pixels" else rng.choice([rng.randint(least, 26), rng.uniform(least + 3, 26)])
    line = rng.randint(1, int(pitch / 4)) if style == "thin" else 0
    wall, floor = rng.choice([("black", "white")] * 2 + [("#707070", "white"), ("#203070", "#fff8e0")])
    grid = rng.choice(["#d0d0d0", wall]) if style == "grid lines" else None
    fine = rng.choice([1, FINE]) if pitch >= 5 else 1
    image = paint(walls, pitch, line, ends if has_spots else (), wall, floor, grid, fine)
    if on_page := pitch >= 5 and rng.random() < 0.7:
        image = _on_page(rng, image, None if has_spots else ends[0], pitch, line, wall, floor)
    if blur := rng.uniform(0.3, 1) if pitch >= 8 and line != 1 and rng.random() < 0.4 else 0:
        image = image.filter(ImageFilter.GaussianBlur(blur))
    kind = rng.choice(["PNG", "GIF", "BMP", "WEBP"] + ["JPEG"] * 4 * (pitch >= 8))
    quality = rng.randint(40, 95)
    data = encoded(image, kind, quality=quality, lossless=pitch < 8, method=0)
    recipe = {"pitch": pitch, "line": line, "wall": wall, "grid": grid, "fine": fine, "page": on_page}
    recipe |= {"blur": blur, "kind": kind, "quality": quality, "spots": has_spots}
    return Drawn(data, walls, tuple(Cell(row + 1, col + 1) for row, col in ends), recipe)
