"""The connected parts of a mask, and the convex outline of some points."""

import numpy as np

from ratmaze.files.readers.pictures import Floats, Indices, Mask


def label_regions(mask: Mask) -> Indices:
    """For each pixel, the number of its region, from 1; 0 off the mask. Pixels join at their corners too."""
    width = mask.shape[1] + 2
    changes = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel()))
    starts, ends = changes[::2], changes[1::2]  # of each run of pixels in a row
    first = np.searchsorted(ends, starts + width)  # the runs of the next row that it touches
    counts = np.searchsorted(starts, ends + width, "right") - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.repeat(first - counts.cumsum() + counts, counts) + np.arange(counts.sum())
    root = np.arange(len(starts))
    while (root[upper] != root[lower]).any():  # union-find, with all the unions of a round made at once
        pairs = np.sort([root[upper], root[lower]], axis=0)
        np.minimum.at(root, pairs[1], pairs[0])
        while (root != root[root]).any():
            root = root[root]
    labels = np.zeros(mask.shape, np.intp)
    labels[mask] = np.repeat(np.unique(root, return_inverse=True)[1] + 1, ends - starts)
    return labels


def extreme_points(points: Floats, directions: int = 32) -> Floats:
    """The furthest (x, y) in each direction, clockwise as a picture is seen: nearly the convex hull."""
    angles = (np.arange(directions) + 0.5) * 2 * np.pi / directions
    reaches = np.column_stack([np.cos(angles), np.sin(angles)]) @ points.T
    return np.asarray(points[reaches.argmax(axis=1)])
