"""A photo or a scan made to look like a drawing: even light, and the maze seen from straight above."""

import math
from itertools import combinations

import numpy as np
from PIL import Image

from ratmaze.files.readers.pictures import Bytes, Corners, Floats, Indices, Mask
from ratmaze.files.readers.pictures.regions import extreme_points, label_regions

LIGHTING_SIDE = 500  # pixels of the copy on which the light is measured
SEARCH_SIDE = 1000  # and of that on which the corners are looked for
WIDEST_WALL = 1 / 7  # of the picture; whatever is dark and wider is shadow, or the desk
LEAST_INK = 25  # of 255, below the paper
SMALLEST_MAZE = 1 / 8  # of the picture; a smaller square is a logo or a QR code
LARGEST_PARTS = 6  # of the ink; the outer wall is among them
MOST_PIECES = 4  # into which its gaps cut the outer wall
LEAST_OUTLINE = 0.8  # the share of the four sides that is wall
LEAST_SIDE = 0.45  # and of any one of them
SIDE_SAMPLES = 120


def reduced(image: Image.Image, side: int) -> tuple[Image.Image, int]:
    """A copy that is no longer than this, and how many times smaller it is."""
    factor = math.ceil(max(image.size) / side)
    return image.reduce(factor), factor


def evenly_lit(image: Image.Image, widest_wall: float | None = None) -> Image.Image:
    """Grey or RGB, divided by the colour that bare paper has at each place, so that all paper is white.

    Only what is darker than the paper and narrower than `widest_wall` pixels is left.
    """
    small, factor = reduced(image, LIGHTING_SIDE)
    reach = math.ceil((widest_wall or WIDEST_WALL * max(image.size)) / factor / 2)
    box = (0, 0, image.width / factor, image.height / factor)
    bands = []
    for band, small_band in zip(image.split(), small.split(), strict=True):
        light = Image.fromarray(_closed(np.asarray(small_band), reach))
        paper = np.asarray(light.resize(image.size, Image.Resampling.BILINEAR, box)).clip(1)
        lit = np.minimum(np.asarray(band), paper) * np.uint16(255) // paper
        bands.append(Image.fromarray(lit.astype(np.uint8)))
    return Image.merge(image.mode, bands)


def _closed(levels: Bytes, reach: int) -> Bytes:
    """A maximum filter wipes out the ink. A minimum filter then puts each shadow's edge back in its place."""
    levels = np.pad(levels, 2 * reach, "edge")
    for choose in (np.maximum, np.maximum, np.minimum, np.minimum):  # down and across
        covered = 1
        while step := min(covered, 2 * reach + 1 - covered):
            levels = choose(levels[step:], levels[:-step])
            covered += step
        levels = levels.T
    return levels


def find_corners(image: Image.Image) -> Corners | None:
    """Those of the maze's outer wall, in a picture that is lit in any way. None if no wall has four sides."""
    small, factor = reduced(image, SEARCH_SIDE)
    darkness = 255 - np.asarray(evenly_lit(small.convert("L")))
    paper, darkest = np.quantile(darkness[::2, ::2], (0.3, 0.995))
    labels = label_regions(darkness > paper + max(LEAST_INK, (darkest - paper) / 4))
    sizes = np.bincount(labels.ravel())
    sizes[0] = 0
    clear_of_edge = sizes.copy()  # what reaches the picture's edge is more often the desk than the maze
    clear_of_edge[labels[[0, -1]]] = clear_of_edge[labels[:, [0, -1]]] = 0
    for amounts in (clear_of_edge, sizes):
        if (corners := _outer_wall(labels, amounts)) is not None:
            return as_corners(corners * factor)
    return None


def _outer_wall(labels: Indices, sizes: Indices) -> Floats | None:
    """The corners of the few regions that make four sides between them, and hold the most ink."""
    outlines = {
        int(part): extreme_points(np.argwhere(labels == part)[:, ::-1].astype(float) + 0.5)
        for part in np.argsort(-sizes)[:LARGEST_PARTS]
        if sizes[part]
    }
    choices = [list(few) for count in range(MOST_PIECES) for few in combinations(outlines, count + 1)]
    for pieces in sorted(choices, key=lambda pieces: -sizes[pieces].sum()):
        rough = _largest_quadrilateral(np.vstack([outlines[piece] for piece in pieces]))
        if (corners := _fitted(rough, labels, pieces)) is not None:
            return corners
    return None


def as_corners(points: Floats) -> Corners:
    """Four points in any order, put clockwise from the top left."""
    x, y = (points - points.mean(axis=0)).T
    points = points[np.argsort(np.arctan2(y, x))]
    sides = np.roll(points, -1, axis=0) - points
    across = sides - np.roll(sides, 2, axis=0)  # a side and the one opposite, which runs the other way
    top = np.abs(np.arctan2(across[:, 1], across[:, 0])).argmin()
    first, second, third, fourth = ((x, y) for x, y in np.roll(points, -top, axis=0).tolist())
    return first, second, third, fourth


def _largest_quadrilateral(points: Floats) -> Floats:
    """Clockwise. Each diagonal is tried with the furthest point on either side of it."""
    hull = extreme_points(points)
    spans = hull[None] - hull[:, None]
    areas = spans[:, :, None, 0] * spans[:, None, :, 1] - spans[:, :, None, 1] * spans[:, None, :, 0]
    start, end = divmod(int(np.ptp(areas, axis=2).argmax()), len(hull))
    return hull[[start, areas[start, end].argmin(), end, areas[start, end].argmax()]]


def _fitted(rough: Floats, labels: Indices, pieces: list[int]) -> Floats | None:
    """Where the four straight walls meet that lie near these sides, if there are such walls."""
    lengths = np.linalg.norm(np.roll(rough, -1, axis=0) - rough, axis=1)
    if lengths.min() < 16 or lengths.max() < SMALLEST_MAZE * max(labels.shape):
        return None
    lines, shares, unused = [], [], set(pieces)
    for start, end, length in zip(rough, np.roll(rough, -1, axis=0), lengths, strict=True):
        inwards = np.array([start[1] - end[1], end[0] - start[0]]) / length
        depths = np.arange(-0.06 * length - 2, 0.12 * length + 2, 0.5)
        along = np.linspace(start, end, SIDE_SAMPLES)
        x, y = np.moveaxis(along[:, None] + depths[:, None] * inwards, 2, 0)
        inside = (x >= 0) & (y >= 0) & (x < labels.shape[1]) & (y < labels.shape[0])
        regions = labels[(y * inside).astype(int), (x * inside).astype(int)] * inside
        are_met = np.isin(regions, pieces)
        if len(samples := np.flatnonzero(are_met.any(axis=1))) < LEAST_SIDE * SIDE_SAMPLES:
            return None
        first = are_met[samples].argmax(axis=1)
        line, on_line = _line_through_most(along[samples] + depths[first, None] * inwards, 1 + length / 200)
        lines.append(line)
        shares.append(on_line.sum() / SIDE_SAMPLES)
        unused -= set(regions[samples, first][on_line].tolist())
    if unused or min(shares) < LEAST_SIDE or np.average(shares, weights=lengths) < LEAST_OUTLINE:
        return None
    crossings = np.cross(np.roll(lines, 1, axis=0), lines)
    if abs(crossings[:, 2]).min() < 0.5:  # the sine of a corner's angle
        return None
    return np.asarray(crossings[:, :2] / crossings[:, 2:])


def _line_through_most(points: Floats, tolerance: float) -> tuple[Floats, Mask]:
    """(a, b, c) of ax + by + c = 0, and the points on it. A gap or an arrow does not bend it."""
    places, apart = np.column_stack([points, np.ones(len(points))]), len(points) // 3
    lines = np.cross(places[:-apart], places[apart:])
    are_near = abs(lines @ places.T) < tolerance * np.hypot(lines[:, :1], lines[:, 1:2])
    on_line = are_near[are_near.sum(axis=1).argmax()]
    centre = points[on_line].mean(axis=0)
    normal = np.linalg.svd(points[on_line] - centre, full_matrices=False).Vh[1]
    return np.append(normal, -normal @ centre), on_line


def flat_size(corners: Corners) -> tuple[int, int]:
    """The width and height at which to warp these corners, so that no detail is lost."""
    top, right, foot, left = (math.dist(corners[at], corners[(at + 1) % 4]) for at in range(4))
    return max(1, round(max(top, foot))), max(1, round(max(left, right)))


def perspective(corners: Corners, size: tuple[int, int], margin: int = 0) -> Floats:
    """The 3x3 matrix that takes a point of the warped picture to its place in the photo. See `projected`."""
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size + margin
    equations = []
    for (x, y), (to_x, to_y) in zip(square, corners, strict=True):
        equations += [(x, y, 1, 0, 0, 0, -x * to_x, -y * to_x), (0, 0, 0, x, y, 1, -x * to_y, -y * to_y)]
    return np.append(np.linalg.lstsq(np.array(equations), np.ravel(corners))[0], 1).reshape(3, 3)


def warp(image: Image.Image, corners: Corners, size: tuple[int, int], margin: int = 0) -> Image.Image:
    """What lies within the corners as an upright rectangle of this size, with a margin round it."""
    matrix = perspective(corners, size, margin)
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    # Sampling would skip thin lines, so a photo with pixels to spare is first reduced by averaging.
    factor = max(1, int(min(np.divide(flat_size(corners), size)) + 0.5))
    matrix[:2] /= factor
    return image.reduce(factor).transform(
        whole,
        Image.Transform.PERSPECTIVE,
        tuple(matrix.flat)[:8],
        Image.Resampling.BILINEAR,
        fillcolor="white",
    )
