"""Drawn mazes as a camera or a scanner would see them."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from ratmaze.maze.grid import Cell
from tests.files.drawn_mazes import carve, encoded, open_gaps, paint


@dataclass
class Photo:
    data: bytes
    walls: np.ndarray
    ends: tuple[Cell, Cell]
    corners: np.ndarray
    recipe: dict


def seen(page, points, tilt=0.0, lean=(0.0, 0.0), desk="white"):
    """The page turned by some degrees and leaning away from the camera, and where its points then lie."""
    cos, sin, side = math.cos(math.radians(tilt)), math.sin(math.radians(tilt)), max(page.size)
    centred = np.array([[1, 0, -page.width / 2], [0, 1, -page.height / 2], [0, 0, 1]])
    foreshortened = np.diag([*(1 - abs(amount) for amount in lean), 1.0])
    foreshortened[2, :2] = np.divide(lean, side)
    matrix = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]) @ foreshortened @ centred

    def moved(places):
        x, y, depth = matrix @ np.column_stack([places, np.ones(len(places))]).T
        return np.column_stack([x / depth, y / depth])

    outline = moved(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * page.size)
    matrix[:2] -= np.outer(outline.min(axis=0), matrix[2])
    back = np.linalg.inv(matrix)
    size = tuple(np.ptp(outline, axis=0).astype(int).tolist())
    numbers = tuple((back / back[2, 2]).flat)[:8]
    image = page.transform(
        size, Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BILINEAR, fillcolor=desk
    )
    return image, moved(points)


def bent(image, barrel, curl):
    """Through a lens that bows straight lines, from paper that does not lie flat."""
    y, x = (np.mgrid[: image.height, : image.width].T / image.size[::-1] * 2 - 1).T
    swell = 1 + barrel * (x**2 + y**2 - 1)
    places = (y * swell + curl * (x**2 - 0.5) + 1) * image.height / 2, (x * swell + 1) * image.width / 2
    rows, cols = (
        at.round().astype(int).clip(0, side - 1) for at, side in zip(places, image.size[::-1], strict=True)
    )
    return Image.fromarray(np.asarray(image)[rows, cols])


def shaded(rng, image, depth, shadow, noise):
    """In tinted light that falls off to one side, with a soft-edged shadow across it, and grain."""
    y, x = (np.ogrid[: image.height, : image.width][axis] / max(image.size) - 0.4 for axis in (0, 1))
    fall, edge = (x * math.cos(turn) + y * math.sin(turn) for turn in (rng.uniform(0, 7), rng.uniform(0, 7)))
    light = 1 - depth * (fall - fall.min()) / np.ptp(fall)
    light *= 1 - shadow * np.clip((edge - rng.uniform(-0.2, 0.2)) / rng.uniform(0.02, 0.2), 0, 1)
    tint = np.float32([rng.uniform(0.85, 0.97) for _ in "rgb"])
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal((*light.shape, 1), np.float32) * noise
    pixels = (np.asarray(image, np.float32) * 0.9 + 20) * light[..., None].astype(np.float32) * tint + grain
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def photograph(rng, drawing, bend=0.0):
    """The file, the drawing's corners in it, and how it was taken."""
    margin = rng.randint(25, 70)
    page = ImageOps.expand(drawing, margin, "white")
    if rng.random() < 0.5:
        ImageDraw.Draw(page).text((margin, 4), "Find the way out", "black", ImageFont.load_default(13))
    if bend:
        page = bent(page, rng.uniform(-bend, bend), rng.uniform(-bend, bend))
    view = {
        "tilt": rng.choice([2, 30]) * rng.uniform(-1, 1),
        "lean": tuple(rng.choice([0, 0.25]) * rng.uniform(-1, 1) for _ in "xy"),
        "desk": rng.choice(["white", "#6b4a2b", "#202020", "#a0a0a8"]),
    }
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * drawing.size + margin
    image, corners = seen(page, corners, **view)
    blur, quality = rng.uniform(0, 1.1), rng.randint(60, 95)
    light = {"depth": rng.uniform(0, 0.5), "shadow": rng.choice([0, 0.4]) * rng.random()}
    light["noise"] = rng.uniform(0, 7)
    image = shaded(rng, image.filter(ImageFilter.GaussianBlur(blur)), **light)
    return encoded(image, "JPEG", quality=quality), corners, view | light | {"blur": blur, "quality": quality}


def random_photo(rng, most_cells=12, bend=0.0):
    walls = carve(rng, rng.randint(4, most_cells), rng.randint(4, most_cells))
    has_spots = rng.random() < 0.3
    cells = [(row, col) for row, col in np.argwhere(~walls).tolist() if row % 2 and col % 2]
    ends = rng.sample(cells, 2) if has_spots else open_gaps(rng, walls)
    pitch, line = (
        (rng.randint(10, 20), 0) if rng.random() < 0.35 else (rng.randint(20, 40), rng.randint(2, 5))
    )
    ink = rng.choice(["black", "black", "#505050", "#203070"])
    data, corners, recipe = photograph(rng, paint(walls, pitch, line, ends if has_spots else (), ink), bend)
    recipe |= {"pitch": pitch, "line": line, "ink": ink, "spots": has_spots}
    return Photo(data, walls, tuple(Cell(row + 1, col + 1) for row, col in ends), corners, recipe)
