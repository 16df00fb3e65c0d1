"""A photo or a scan made to look like a drawing: even light, and the maze seen from straight above."""

import math
from itertools import combinations

import numpy as np
from PIL import Image, ImageOps

from ratmaze.files.readers.pictures import Bytes, Corners, Floats, Indices, Mask
from ratmaze.files.readers.pictures.regions import extreme_points, label_regions

LIGHTING_SIDE = 500  # pixels of the copy on which the light is measured
SEARCH_SIDE = 1000  # and of that on which the corners are looked for
WIDEST_WALL = 1 / 7  # of the picture; whatever is dark and wider is shadow, or the desk
WIDEST_MASS = 1 / 2  # for a second try, since blocks may stand side by side
LEAST_SHADE = 12  # of 255
LEAST_INK = 25  # of 255, below the paper
SMALLEST_MAZE = 1 / 8  # of the picture; a smaller square is a logo or a QR code
SHORTEST_SIDE = 24  # pixels
CROPPED = 0.02  # of the picture: the most that a close crop leaves beside a corner
RIM = 4  # pixels by which the corners may be wrong
LARGEST_PARTS = 6  # of the ink; the outer wall is among them
MOST_PIECES = 4  # into which its gaps cut the outer wall
LEAST_OUTLINE = 0.8  # the share of the four sides that is wall
LEAST_SIDE = 0.45  # and of any one of them
FAR_BETTER = 0.13
MOST_BOW = 0.04  # of its length; a lens bends a side, and so does paper that is not flat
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
    levels = np.pad(levels, 2 * reach + 1, "edge")
    # The second is a pixel wider, or a sliver along a sharp edge would be left looking like a line.
    for choose, width in 2 * [(np.maximum, 2 * reach + 1)] + 2 * [(np.minimum, 2 * reach + 3)]:
        covered = 1
        while step := min(covered, width - covered):
            levels = choose(levels[step:], levels[:-step])
            covered += step
        levels = levels.T  # down, then across
    return levels


def find_corners(image: Image.Image) -> Corners | None:
    """Those of the maze's outer wall, in a picture that is lit in any way. None if no wall has four sides."""
    small, factor = reduced(image, SEARCH_SIDE)
    grey = small.convert("L")
    for widest_wall in (WIDEST_WALL, WIDEST_MASS):
        labels = _ink_regions(grey, widest_wall)
        # What reaches the picture's edge is the desk, or a maze that is cut off...
        at_edge = np.concatenate([labels[[0, -1]].ravel(), labels[:, [0, -1]].ravel()])
        if (corners := _outer_wall(labels, at_edge)) is not None:
            return as_corners(corners * factor)
    # ...unless it was cropped close all round. It then needs a rim, or its outer wall would pass for shadow.
    labels = _ink_regions(ImageOps.expand(grey, RIM, paper_colour(grey)), WIDEST_WALL)[RIM:-RIM, RIM:-RIM]
    if (corners := _outer_wall(labels, np.zeros(1, int))) is None:
        return None
    to_edge = np.hstack([corners, grey.size - corners]).min(axis=1)
    return as_corners(corners * factor) if abs(to_edge).max() < 2 + CROPPED * max(grey.size) else None


def _ink_regions(grey: Image.Image, widest_wall: float) -> Indices:
    darkness = 255 - np.asarray(evenly_lit(grey, widest_wall * max(grey.size)))
    paper, darkest = np.quantile(darkness[::2, ::2], (0.3, 0.995))
    return label_regions(darkness > paper + max(LEAST_INK, (darkest - paper) / 4))


def _outer_wall(labels: Indices, left_out: Indices) -> Floats | None:
    """The corners of the few regions that make four sides between them, and hold the most ink."""
    sizes = np.bincount(labels.ravel())
    sizes[0] = sizes[left_out] = 0
    outlines = {
        int(part): extreme_points(np.argwhere(labels == part)[:, ::-1].astype(float) + 0.5)
        for part in np.argsort(-sizes)[:LARGEST_PARTS]
        if sizes[part]
    }
    choices = [list(few) for count in range(MOST_PIECES) for few in combinations(outlines, count + 1)]
    best: list[int] = []
    corners, share = None, 0.0
    for pieces in sorted(choices, key=lambda pieces: -sizes[pieces].sum()):
        if best and not set(pieces) < set(best):
            continue
        rough = _largest_quadrilateral(np.vstack([outlines[piece] for piece in pieces]))
        # Fewer pieces that make a far better outline show that one was only a caption beside the maze.
        if (fit := _fitted(rough, labels, pieces)) and fit[1] > min(share + FAR_BETTER, (1 + share) / 2):
            best, (corners, share) = pieces, fit
    return corners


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


def _fitted(rough: Floats, labels: Indices, pieces: list[int]) -> tuple[Floats, float] | None:
    """If the pieces make four walls near these sides: where those meet, and how much of them is ink."""
    lengths = np.linalg.norm(np.roll(rough, -1, axis=0) - rough, axis=1)
    if lengths.min() < SHORTEST_SIDE or lengths.max() < SMALLEST_MAZE * max(labels.shape):
        return None
    lines, shares, unused = [], [], set(pieces)
    for start, end, length in zip(rough, np.roll(rough, -1, axis=0), lengths, strict=True):
        inwards = np.array([start[1] - end[1], end[0] - start[0]]) / length
        depths = np.arange(-0.15 * length, 0.15 * length, 0.5)
        x, y = np.moveaxis(np.linspace(start, end, SIDE_SAMPLES)[:, None] + depths[:, None] * inwards, 2, 0)
        inside = (x >= 0) & (y >= 0) & (x < labels.shape[1]) & (y < labels.shape[0])
        regions = labels[(y * inside).astype(int), (x * inside).astype(int)] * inside
        are_met = np.isin(regions, pieces)
        if len(samples := np.flatnonzero(are_met.any(axis=1))) < LEAST_SIDE * SIDE_SAMPLES:
            return None
        first = are_met[samples].argmax(axis=1)  # the first ink, coming from outside
        curve, on_wall = _curve_through_most(samples / (SIDE_SAMPLES - 1), depths[first], length)
        if on_wall.sum() < LEAST_SIDE * SIDE_SAMPLES:
            return None
        line = np.cross([*(start + curve[0] * inwards), 1], [*(end + curve.sum() * inwards), 1])
        lines.append(line / np.hypot(*line[:2]))
        shares.append(on_wall.sum() / SIDE_SAMPLES)
        unused -= set(regions[samples, first][on_wall].tolist())
    crossings = np.cross(np.roll(lines, 1, axis=0), lines)
    has_flat_corner = abs(crossings[:, 2]).min() < 0.5  # the sine of its angle
    share = float(np.average(shares, weights=lengths))
    if unused or has_flat_corner or share < LEAST_OUTLINE:
        return None
    return crossings[:, :2] / crossings[:, 2:], share


def _curve_through_most(places: Floats, depths: Floats, length: float) -> tuple[Floats, Mask]:
    """A parabola that is nearly straight, and which points are on it. A gap or an arrow does not bend it."""
    powers, count = np.vander(places, 3, increasing=True), len(places)
    trios = np.array(list(combinations(range(1, count, count // 10), 3)))
    curves = np.linalg.solve(powers[trios], depths[trios, None])[..., 0]
    is_straight = abs(curves[:, 2:]) / 4 < MOST_BOW * length + 1
    are_near = (abs(curves @ powers.T - depths) < 1 + length / 200) & is_straight
    on_wall = are_near[are_near.sum(axis=1).argmax()]
    return np.linalg.lstsq(powers[on_wall], depths[on_wall])[0], on_wall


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


def projected(matrix: Floats, points: Floats) -> Floats:
    """Rows of (x, y), taken through a 3x3 perspective matrix."""
    moved = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return np.asarray(moved[:, :2] / moved[:, 2:])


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
        fillcolor=paper_colour(image),
    )


def paper_colour(image: Image.Image) -> tuple[int, ...]:
    """For what lies beyond the picture's edge."""
    pixels = np.asarray(image.resize((32, 32), Image.Resampling.NEAREST)).reshape(32 * 32, -1)
    return tuple(np.quantile(pixels, 0.75, axis=0).astype(int).tolist())


def is_photo(image: Image.Image, corners: Corners) -> bool:
    """Whether the maze is slanted or unevenly lit, as none is that a program has drawn."""
    small, factor = reduced(image.convert("L"), LIGHTING_SIDE)
    slant = abs(np.array(corners) - np.roll(corners, 1, axis=0)).min(axis=1).max()
    light = _closed(np.asarray(small), math.ceil(WIDEST_WALL * max(small.size) / 2))
    return bool(slant > factor / 2 or np.ptp(light) > LEAST_SHADE)
