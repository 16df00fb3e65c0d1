"""The maze in an upright picture: find the frame, try grids on it, and keep the first that draws back."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageOps

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.pictures import Mask
from ratmaze.files.readers.pictures.evenness import looks_even
from ratmaze.files.readers.pictures.frame import Frame, find_frame, inside_box, runs_on, within_outer_wall
from ratmaze.files.readers.pictures.lattice import lattices
from ratmaze.files.readers.pictures.marks import read_tiles_and_marks
from ratmaze.files.readers.pictures.tiles import Tiles
from ratmaze.files.readers.pictures.tones import LEAST_INNER_CONTRAST, Tones, corners, tones_of
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell

AS_DARK = 215  # the shade from which a wall is of the outer wall's colour
MOST_GAPS = 4
SURE_PITCH = 8  # pixels; a finer grid can be made to fit almost any drawing


class NoGrid(Malformed):
    """Why not is for the caller to find out, once every way of looking has failed."""

    def __init__(self) -> None:
        super().__init__("")


class Blank(Malformed):
    def __init__(self) -> None:
        super().__init__(tr("the picture is blank, or too faint to tell walls from floor"))


class FaintWalls(Malformed):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "some lines or blocks in the picture are too faint to tell whether they are walls. "
                "Draw all the walls in one strong colour, on a plain floor"
            )
        )


@dataclass(frozen=True)
class FoundMaze:
    tiles: Tiles
    frame: Frame
    gaps: list[list[Cell]]
    is_light: bool = False  # the walls are the light parts
    is_sure: bool = True  # of that

    @property
    def is_empty(self) -> bool:
        return not (self.tiles.walls | self.tiles.spots)[1:-1, 1:-1].any()


class ColouredParts(Malformed):
    """Much colour stands where walls might. Unless other tones explain it, a person must say what it is."""

    def __init__(self, found: FoundMaze) -> None:
        super().__init__(tr("the coloured parts of the picture may be walls or floor"))
        self.found = found


def find_maze(image: Image.Image) -> FoundMaze:
    """The whole picture's two main colours, or else its middle's: the page or border may be of a third."""
    if not (tones := tones_of(image, image)):
        raise Blank()
    try:
        found = _dark_or_light(tones)
        if found.is_empty and _inner_tones(image, tones):  # however faint, what fills a room is its maze
            raise FaintWalls()
        return _verified(image, found)
    except Malformed as refusal:
        has_third = np.count_nonzero(tones.coloured) > np.count_nonzero(tones.ink) / 10  # more than spots
        if has_third and (middle := tones_of(image, ImageOps.crop(image, min(image.size) // 3))):
            page = ~(tones.ink | tones.coloured)
            with suppress(Malformed):
                found = _dark_or_light(Tones(middle.shade, middle.coloured | page))
                if not found.tiles.is_drawn_on:  # or the page's colour is the floor's
                    return _verified(image, found)
        if inner := _inner_tones(image, tones):
            with suppress(Malformed):
                found = _framed_maze(tones.joined(inner))
                if _has_floor_along_border(found.tiles):
                    return _verified(image, found)
        if isinstance(refusal, ColouredParts) and not inner:
            return _verified(image, refusal.found)
        if inner or any(_plain_maze(either.deepened()) for either in (tones, tones.inverted())):
            raise FaintWalls() from None
        raise


def _inner_tones(image: Image.Image, tones: Tones) -> Tones | None:
    """Those of the walls within the outer wall, if they are paler than it or of another colour."""
    if not tones.ink.any() or not (inside := within_outer_wall(tones.ink)):
        return None
    rows, cols = inside
    sample = image.crop((cols.start, rows.start, cols.stop, rows.stop))
    if not (inner := tones_of(image, sample, LEAST_INNER_CONTRAST)):
        return None
    is_as_dark = (tones.plain_shade[inside] > AS_DARK).any(axis=1).mean() > 0.25
    is_all_over = all(inner.ink[inside].any(axis=axis).mean() > 0.5 for axis in (0, 1))
    return inner if is_all_over and not is_as_dark else None


def _has_floor_along_border(tiles: Tiles) -> bool:
    """Or else the paler colour is the floor's, between walls that are paler still."""
    inner = tiles.walls[1:-1, 1:-1]
    return bool(np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]]).mean() < 0.5)


def _verified(image: Image.Image, found: FoundMaze) -> FoundMaze:
    floor, (rows, cols) = ~found.tiles.walls, found.frame
    if has_two_gaps(found):  # which may hold an arrow, or show the page
        floor[[0, -1]] = floor[:, [0, -1]] = False
    maze = image.crop((cols.start, rows.start, cols.stop, rows.stop))
    if not looks_even(maze, found.tiles, floor, walls_too=found.is_light):  # those may be a floor
        raise FaintWalls()
    return found


def _dark_or_light(tones: Tones) -> FoundMaze:
    try:
        dark = _framed_maze(tones)
    except Malformed as refusal:
        if light := _plain_maze(tones.inverted()):
            return replace(light, is_light=True, is_sure=not _may_be_margin(light, tones))
        raise refusal from None
    if _may_be_margin(dark, tones) and (light := _plain_maze(tones.inverted())):
        return replace(light, is_light=True, is_sure=False)
    return dark


def _may_be_margin(found: FoundMaze, tones: Tones) -> bool:
    """A closed outer wall at the picture's very edge may be the margin round walls of the other colour."""
    return not found.gaps and (found.tiles.rows.length, found.tiles.cols.length) == tones.shade.shape


def _plain_maze(tones: Tones) -> FoundMaze | None:
    """For tones that are less likely than strong, dark walls: only a maze with plain ends is believed."""
    try:
        found = _framed_maze(tones)
    except Malformed:
        return None
    spots = [[cell] for cell in cells_in(found.tiles.spots)[:3]]
    has_spots = len(spots) == 2 and all(gap in spots for gap in found.gaps)
    return found if (has_spots or has_two_gaps(found)) and _has_narrow_passages(found.tiles) else None


def _framed_maze(tones: Tones) -> FoundMaze:
    """A box that holds a whole maze, with its ends, is not its outer wall."""
    if not tones.ink.any():
        raise NoGrid()
    frame = find_frame(tones.ink)
    if (held := inside_box(tones.ink, frame)) is not None:
        with suppress(Malformed):
            inner = _read_frame(tones, held, find_frame(held))
            spots = np.count_nonzero(inner.tiles.spots)
            if _has_narrow_passages(inner.tiles) and (spots == 2 or (not spots and has_two_gaps(inner))):
                return inner
    return _read_frame(tones, tones.ink, frame)


def _read_frame(tones: Tones, ink: Mask, frame: Frame) -> FoundMaze:
    tones = tones.within(*frame)
    lines_fit = False
    for failures, (rows, cols) in enumerate(lattices(tones.ink)):
        lines_fit |= rows.has_lines
        if tiles := read_tiles_and_marks(tones, rows, cols):
            gaps = border_gaps(tiles.walls)
            if (failures or rows.wall) and gaps and min(map(len, gaps)) > 1:
                break  # the gaps show that a coarser grid was right, and something is drawn on it
            is_makeshift = not rows.wall and rows.pitch < SURE_PITCH and (rows.pitch % 1 or cols.pitch % 1)
            if lines_fit and is_makeshift and tiles.spots.any():
                break  # such blocks only imitate thin walls whose spots could not be placed
            if runs_on(ink, frame, rows.wall or round(rows.pitch), round(rows.pitch)):
                break
            return _checked(FoundMaze(tiles, frame, gaps))
    raise NoGrid()


def _checked(found: FoundMaze) -> FoundMaze:
    """A grid that draws back truly may still be no maze: a QR code does, and so do any picture's pixels."""
    walls, spots = found.tiles.walls, np.count_nonzero(found.tiles.spots)
    ring = 2 * sum(walls.shape) - 4
    has_ends = spots == 2 or (has_two_gaps(found) and found.tiles.rows.pitch > 2)
    if not has_ends and found.tiles.rows.pitch < SURE_PITCH and not _has_narrow_passages(found.tiles):
        raise NoGrid()
    if len(found.gaps) > max(MOST_GAPS, ring // 40) or sum(map(len, found.gaps)) > ring / 4:
        raise Malformed(tr("the picture shows no maze with a rectangular wall round it"))
    if found.tiles.is_drawn_on and found.tiles.solid.any():
        raise ColouredParts(found)
    return found


def _has_narrow_passages(tiles: Tiles) -> bool:
    """Few squares of four tiles are all floor, or all wall."""
    first, *others = corners(tiles.walls)
    return bool(np.all([first == other for other in others], axis=0).mean() < 0.5)


def has_two_gaps(found: FoundMaze) -> bool:
    return [len(gap) for gap in found.gaps] == [1, 1]


def border_gaps(walls: Mask) -> list[list[Cell]]:
    """Each stretch of open tiles in the outer wall, in reading order."""
    height, width = walls.shape[0] - 1, walls.shape[1] - 1
    down, across = np.arange(height), np.arange(width)
    rows = np.concatenate([np.full(width, 0), down, np.full(width, height), height - down])  # clockwise
    cols = np.concatenate([across, np.full(height, width), width - across, np.full(height, 0)])
    openings = np.flatnonzero(~walls[rows, cols])
    gaps = np.split(openings, np.flatnonzero(np.diff(openings) > 1) + 1)
    return sorted([Cell(int(rows[at]) + 1, int(cols[at]) + 1) for at in gap] for gap in gaps if gap.size)


def cells_in(mask: Mask) -> list[Cell]:
    return [Cell(row + 1, col + 1) for row, col in np.argwhere(mask).tolist()]
