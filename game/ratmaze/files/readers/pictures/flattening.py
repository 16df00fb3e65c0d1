"""After the warp: square cells of a handy size, and straight lines where a lens or the paper bent them.

Walls begin at regular intervals, so their edges make a wave. Its length is the size of a cell, and its
phase at each place tells how far the grid has strayed there.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image, ImageFilter

from ratmaze.files.readers.pictures import Corners, Floats, Mask
from ratmaze.files.readers.pictures.photo import (
    MOST_BOW,
    RIM,
    evenly_lit,
    flat_size,
    paper_colour,
    perspective,
    projected,
    warp,
)

LONGEST_SIDE = 2000  # pixels of the warped copy
LEAST_PITCH, MOST_PITCH = 16, 28  # pixels that the result has to a cell; fewer pixels have less grain
MOST_STRETCH = 1.75  # of a cell by the camera's slant
STRIPS = 12
LEAST_BEND = 0.03  # of a cell; less is not worth the blur of mending it
STIFFNESS = 2e-5  # keeps the surface flat where there are no walls to go by
PATCHES = 16  # along a side, each moved as one


@dataclass(frozen=True, eq=False)
class Flattened:
    image: Image.Image  # lit as the photo was
    pitch: float  # the pixels from one wall to the next
    bend: Floats  # the coefficients of `_terms` that give the way from a point to its place before unbending
    matrix: Floats  # from there to the photo

    def to_original(self, points: Floats) -> Floats:
        return projected(self.matrix, points + _terms(points / self.image.size) @ self.bend)


def flattenings(photo: Image.Image, corners: Corners) -> Iterator[Flattened]:
    """Unbent if it seems bent, and then as it is, since a few walls may only have suggested a bend."""
    size = np.array(flat_size(corners))
    width, height = np.ceil(size * min(1, LONGEST_SIDE / size.max())).astype(int).tolist()
    margin = round(MOST_BOW * max(width, height)) + RIM
    image = warp(photo, corners, (width, height), margin)
    darkness = 255 - np.asarray(evenly_lit(image.convert("L").filter(ImageFilter.BoxBlur(1))), np.int16)
    ink = darkness > np.quantile(darkness[::4, ::4], (0.2, 0.99)).mean()
    ink &= np.pad(np.ones((height + 2 * RIM, width + 2 * RIM), bool), margin - RIM)
    edges = [np.diff(turned.astype(np.int8), prepend=np.int8(0)) > 0 for turned in (ink, ink.T)]
    across, down = map(_pitch, edges)
    bend = np.column_stack([_bend(edges[0], across, False), _bend(edges[1], down, True)])
    # In a maze of blocks, the wave may be two blocks long one way and one block the other.
    if max(across, down) > MOST_STRETCH * min(across, down):
        across, down = (2 * across, down) if across < down else (across, 2 * down)
    pitch = float(np.clip(max(across, down), LEAST_PITCH, MOST_PITCH))
    pitch *= min(1, 1.5 * LONGEST_SIDE / max(image.width * pitch / across, image.height * pitch / down))
    scaled = image.resize((round(image.width * pitch / across), round(image.height * pitch / down)))
    scale = np.divide(scaled.size, image.size)
    matrix = perspective(corners, (width, height), margin) / (*scale, 1)
    if bend.any():
        yield Flattened(_unbent(scaled, bend * scale), pitch, bend * scale, matrix)
    yield Flattened(scaled, pitch, 0 * bend, matrix)


def _pitch(edges: Mask) -> float:
    """The longest wave that is nearly as strong as any. Strips are measured apart, since lines may bend."""
    strips = [strip.sum(axis=0) for strip in np.array_split(edges, STRIPS)]
    length = 8 * edges.shape[1]  # padded, to measure more finely than in whole waves
    strength = abs(np.fft.rfft(strips, length)).sum(axis=0)
    strength[: 8 * 2] = strength[length // 3 :] = 0  # at least two waves, of at least three pixels
    is_peak = (strength >= np.roll(strength, 1)) & (strength >= np.roll(strength, -1))
    is_peak[: 8 * 2 + 1] = False
    return float(
        length / max(8 * 2, np.argmax(is_peak & (strength >= 0.75 * strength[is_peak].max(initial=0))))
    )


def _bend(edges: Mask, pitch: float, is_turned: bool) -> Floats:
    """The smooth surface that best gives how many pixels the edges lie beyond an even grid."""
    height, width = edges.shape
    ys, xs = np.nonzero(edges)
    count = int(np.clip(width / pitch / 1.5, 3, STRIPS))
    patches = ys * count // height * count + xs * count // width
    waves = np.exp(2j * np.pi * xs / pitch)
    sums = np.zeros(count * count, complex)
    np.add.at(sums, patches, waves)
    phases = np.unwrap(np.angle(_smoothed(sums.reshape(count, count))), axis=1)
    phases += (np.unwrap(phases[:, count // 2]) - phases[:, count // 2])[:, None]
    # Each edge is taken to belong to the line that its patch suggests; those far from any are no wall's.
    misses = np.angle(waves * np.exp(-1j * phases.ravel()[patches]))
    kept = np.flatnonzero(abs(misses) < np.pi / 2)
    kept = kept[:: len(kept) // 4000 + 1]
    shifts = (phases.ravel()[patches] + misses)[kept] * pitch / (2 * np.pi)
    terms = _terms(np.column_stack([xs / width, ys / height])[kept, :: -1 if is_turned else 1])
    weights = np.ones(len(kept))
    for _ in range(4):  # least squares, with less weight each time for what does not fit
        weighted = terms.T * weights
        fit = np.linalg.solve(
            weighted @ terms + STIFFNESS * (len(kept) + 1) * np.eye(len(weighted)), weighted @ shifts
        )
        weights = 1 / (1 + ((terms @ fit - shifts) / (0.05 * pitch + 0.5)) ** 2)
    fit[0] = 0
    return np.asarray(fit * (len(kept) and np.ptp(terms @ fit) > LEAST_BEND * pitch + 0.5))


def _smoothed(values: np.ndarray) -> np.ndarray:
    """With a little of each neighbour, which decides only where a patch has no edges of its own."""
    near = np.pad(values, 1)
    return np.asarray(4 * values + near[:-2, 1:-1] + near[2:, 1:-1] + near[1:-1, :-2] + near[1:-1, 2:])


def _terms(points: Floats) -> Floats:
    """Those of a cubic in x and y, which run from 0 to 1 across the picture."""
    x, y = (points - 0.5).T
    return np.column_stack([x**i * y**j for i in range(4) for j in range(4 - i)])


def _unbent(image: Image.Image, bend: Floats) -> Image.Image:
    xs, ys = (np.linspace(0, side, PATCHES + 1).astype(int).tolist() for side in image.size)
    mesh = []
    for left, right in pairwise(xs):
        for top, foot in pairwise(ys):
            quad = np.array([(left, top), (left, foot), (right, foot), (right, top)])
            mesh.append(
                ((left, top, right, foot), (quad + _terms(quad / image.size) @ bend).ravel().tolist())
            )
    return image.transform(
        image.size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC, fillcolor=paper_colour(image)
    )
