"""Where a picture's maze is: as the picture stands, or else as a photo. Or why none can be found."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.pictures import Corners, Floats, NotSquare
from ratmaze.files.readers.pictures.flattening import LONGEST_SIDE, flattenings
from ratmaze.files.readers.pictures.photo import (
    CROPPED,
    RIM,
    WIDEST_MASS,
    evenly_lit,
    find_corners,
    is_photo,
)
from ratmaze.files.readers.pictures.upright import (
    Blank,
    FaintWalls,
    FoundMaze,
    NoGrid,
    find_maze,
    has_two_gaps,
)
from ratmaze.i18n import Problem, tr

QUICK_PIXELS = 2_000_000  # in a larger picture, it pays to ask first whether it is a photo
LEAST_SPACING = 12  # pixels from one wall to the next, on average; about two cells
MOST_LEFT_OUT = 0.15  # of a side, between a corner that was found and that of the reading
DEEPEST_SHADOW = 0.7  # the light on a tile of floor, against that on the next


@dataclass(frozen=True, eq=False)
class Located:
    found: FoundMaze
    image: Image.Image  # what was read: the original, or a straightened copy
    to_original: Callable[[Floats], Floats] = np.asarray  # takes rows of (x, y) from the one to the other

    @property
    def corners(self) -> Floats:
        """Of what was read, in the original."""
        (top, foot), (left, right) = ((side.start, side.stop) for side in self.found.frame)
        return self.to_original(np.array([(left, top), (right, top), (right, foot), (left, foot)]))


def locate_maze(original: Image.Image, corners: Corners | None) -> Located:
    """`corners` are the maze's, where a person has placed them."""
    try:
        if corners:
            return _as_photo(original, corners)
        if original.width * original.height <= QUICK_PIXELS:
            with suppress(Malformed):
                found = find_maze(original)
                if has_two_gaps(found) or found.tiles.spots.any():  # or its wall may be the desk round a page
                    return Located(found, original)
        if (corners := find_corners(original)) and is_photo(original, corners):
            return _as_photo_or_drawing(original, corners)
        return Located(find_maze(original), original)
    except Malformed as fault:
        raise _refusal(fault, original, corners) from None


def _as_photo_or_drawing(image: Image.Image, corners: Corners) -> Located:
    try:
        located = _as_photo(image, corners)
        if abs(located.corners - corners).max() > MOST_LEFT_OUT * np.ptp(corners, axis=0).min():
            raise NoGrid()  # only a part of what the outer wall holds was read
        if _is_cut_off(located, image.size):
            raise Malformed(tr("the maze runs off the edge of the picture"))
        return located
    except Malformed:
        with suppress(Malformed):
            if not (found := find_maze(image)).is_empty:
                return Located(found, image)
        raise


def _as_photo(photo: Image.Image, corners: Corners) -> Located:
    """Light measured over a few cells follows a shadow best, but would take a mass of blocks for one."""
    faults = []
    for flat in flattenings(photo, corners):
        for widest_wall in (1.5 * flat.pitch, WIDEST_MASS * max(flat.image.size)):
            lit = evenly_lit(flat.image, widest_wall)
            try:
                found = find_maze(lit)
                if found.is_light or found.is_empty:
                    raise NoGrid()
                if _has_dark_floor(flat.image, found):
                    raise Malformed(tr("a sharp shadow in the picture cannot be told from a wall"))
                return Located(found, lit, flat.to_original)
            except Malformed as fault:
                faults.append(fault)
    raise faults[0]


def _is_cut_off(located: Located, size: tuple[int, int]) -> bool:
    """Whether it touches the picture's edge, though the picture was not cropped close all round it."""
    to_edge = np.hstack([located.corners, size - located.corners]).min(axis=1)
    return bool(to_edge.min() < 1 and to_edge.max() > RIM + CROPPED * max(size))


def _has_dark_floor(unlit: Image.Image, found: FoundMaze) -> bool:
    """Whether the light changes so sharply between two tiles that one of them may be a wall after all."""
    tiles = found.tiles
    if tiles.rows.has_lines:
        return False
    ys, xs = (np.add(*axis.middles()) // 2 for axis in (tiles.rows, tiles.cols))
    light = np.asarray(unlit.convert("L").filter(ImageFilter.BoxBlur(1)))[found.frame][np.ix_(ys, xs)]
    levels = np.where(tiles.walls | tiles.spots, np.nan, np.log1p(light, dtype=float))
    return any((abs(np.diff(levels, axis=axis)) > -np.log(DEEPEST_SHADOW)).any() for axis in (0, 1))


def _refusal(fault: Malformed, image: Image.Image, corners: Corners | None) -> Problem:
    if isinstance(fault, Blank):
        return fault
    if isinstance(fault, NoGrid | FaintWalls) and _is_too_fine(image, corners):
        cause = tr(
            "the maze is too small in this picture to tell its walls apart. Use a larger picture of it"
        )
    elif not isinstance(fault, NoGrid):
        cause = str(fault)
    elif corners:
        cause = tr(
            "no grid of square cells matches the walls in this picture. They may be uneven or blurred, "
            "or have something drawn among them in their own colour, "
            "or the corners that were found may be wrong"
        )
    else:
        cause = tr(
            "no outer wall with four straight sides was found. The maze may be of another shape, "
            "or drawn by hand, or partly outside the picture"
        )
    return NotSquare(cause, image, corners)


def _is_too_fine(image: Image.Image, corners: Corners | None) -> bool:
    """Whether a line across the maze meets a wall every few pixels, and many pixels are part wall."""
    if corners:
        image = image.crop((*np.min(corners, axis=0).tolist(), *np.max(corners, axis=0).tolist()))
    if max(image.size) > LONGEST_SIDE or min(image.size) < 2:
        return False
    grey = np.asarray(image.convert("L"), float)
    darkest, lightest = np.quantile(grey, (0.02, 0.98))
    is_dark = grey < (darkest + lightest + grey.mean()) / 3
    walls_met = max(np.diff(is_dark, axis=axis).mean() for axis in (0, 1)) / 2
    mixed = (abs(grey - (darkest + lightest) / 2) < 0.4 * (lightest - darkest)).mean()
    return bool(walls_met > 1 / LEAST_SPACING and mixed > 0.25)
