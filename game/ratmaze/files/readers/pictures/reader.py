"""A picture to a grid of 0 and 1: find the frame, try grids on it, and keep the first that draws back."""

import math
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps

from ratmaze.files.readers.faults import ChoiceKind, Malformed, Unclear
from ratmaze.files.readers.pictures import Backdrop, Floats, Mask
from ratmaze.files.readers.pictures.decoding import decode
from ratmaze.files.readers.pictures.evenness import looks_even
from ratmaze.files.readers.pictures.frame import Frame, find_frame, inside_box, runs_on, within_outer_wall
from ratmaze.files.readers.pictures.lattice import lattices
from ratmaze.files.readers.pictures.tiles import Tiles, read_tiles
from ratmaze.files.readers.pictures.tones import LEAST_INNER_CONTRAST, Tones, corners, tones_of
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell

BACKDROP_SIDE = 1600
AS_DARK = 215  # the shade from which a wall is of the outer wall's colour
MOST_GAPS = 4
SURE_PITCH = 8  # pixels; a finer grid can be made to fit almost any drawing


@dataclass(frozen=True)
class FoundMaze:
    tiles: Tiles
    frame: Frame
    gaps: list[list[Cell]]


def read_picture(data: bytes) -> SymbolGrid:
    image = decode(data)
    found, is_light, is_sure = _in_either_colours(image)
    doubtful = _coloured_walls(found, image)
    digits = found.tiles.walls.astype(np.uint8, order="C") + ord("0")
    digits[doubtful] = ord("2")
    symbol_grid = SymbolGrid(
        [row.tobytes().decode() for row in digits],
        [0] * len(digits),
        notes=[_style(found.tiles), *([tr("the walls are the light parts")] if is_light and is_sure else [])],
        walls="1" if is_sure else None,
        picture=_backdrop(image, found),
    )
    if not is_sure:
        cause = tr("the walls may be the light parts of the picture (1) or the dark parts (0)")
        symbol_grid.doubts.append(Unclear(cause, None, ChoiceKind.WALLS))
    if doubtful.any():
        cause = tr("the coloured parts of the picture (2) may be walls, like the others (1), or floor")
        symbol_grid.doubts.append(Unclear(cause, None, ChoiceKind.WALLS))
    _set_ends(symbol_grid, found, image, cells_in(found.tiles.spots & ~doubtful))
    return symbol_grid


def _in_either_colours(image: Image.Image) -> tuple[FoundMaze, bool, bool]:
    """The whole picture's two main colours, or else its middle's: the page or border may be of a third."""
    if not (tones := tones_of(image, image)):
        raise Malformed(tr("the picture is blank, or too faint to tell walls from floor"))
    try:
        found, is_light, is_sure = _dark_or_light(tones)
        is_empty = not (found.tiles.walls | found.tiles.spots)[1:-1, 1:-1].any()
        if is_empty and _inner_tones(image, tones):  # however faint, what fills a room is its maze
            raise _faint_walls()
        return _verified(image, found, is_light, is_sure)
    except Malformed:
        has_third = np.count_nonzero(tones.coloured) > np.count_nonzero(tones.ink) / 10  # more than spots
        if has_third and (middle := tones_of(image, ImageOps.crop(image, min(image.size) // 3))):
            page = ~(tones.ink | tones.coloured)
            with suppress(Malformed):
                return _verified(image, *_dark_or_light(Tones(middle.shade, middle.coloured | page)))
        if inner := _inner_tones(image, tones):
            with suppress(Malformed):
                found = _find_maze(tones.joined(inner))
                if _has_floor_along_border(found.tiles):
                    return _verified(image, found, False, True)
        if inner or any(_plain_maze(either.deepened()) for either in (tones, tones.inverted())):
            raise _faint_walls() from None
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


def _verified(
    image: Image.Image, found: FoundMaze, is_light: bool, is_sure: bool
) -> tuple[FoundMaze, bool, bool]:
    floor, (rows, cols) = ~found.tiles.walls, found.frame
    if _has_two_gaps(found):  # which may hold an arrow, or show the page
        floor[[0, -1]] = floor[:, [0, -1]] = False
    maze = image.crop((cols.start, rows.start, cols.stop, rows.stop))
    if not looks_even(maze, found.tiles, floor, walls_too=is_light):  # those may be a floor with pale walls
        raise _faint_walls()
    return found, is_light, is_sure


def _faint_walls() -> Malformed:
    return Malformed(
        tr(
            "some lines or blocks in the picture are too faint to tell whether they are walls. "
            "Draw all the walls in one strong colour, on a plain floor"
        )
    )


def _dark_or_light(tones: Tones) -> tuple[FoundMaze, bool, bool]:
    """The maze, whether its walls are the light parts, and whether that is certain."""
    try:
        dark = _find_maze(tones)
    except Malformed as refusal:
        if light := _plain_maze(tones.inverted()):
            return light, True, not _may_be_margin(light, tones)
        raise refusal from None
    if _may_be_margin(dark, tones) and (light := _plain_maze(tones.inverted())):
        return light, True, False
    return dark, False, True


def _may_be_margin(found: FoundMaze, tones: Tones) -> bool:
    """A closed outer wall at the picture's very edge may be the margin round walls of the other colour."""
    return not found.gaps and (found.tiles.rows.length, found.tiles.cols.length) == tones.shade.shape


def _plain_maze(tones: Tones) -> FoundMaze | None:
    """For tones that are less likely than strong, dark walls: only a maze with plain ends is believed."""
    try:
        found = _find_maze(tones)
    except Malformed:
        return None
    spots = [[cell] for cell in cells_in(found.tiles.spots)[:3]]
    has_spots = len(spots) == 2 and all(gap in spots for gap in found.gaps)
    return found if (has_spots or _has_two_gaps(found)) and _has_narrow_passages(found.tiles) else None


def _find_maze(tones: Tones) -> FoundMaze:
    """A box that holds a whole maze, with its ends, is not its outer wall."""
    if not tones.ink.any():
        raise _no_grid()
    frame = find_frame(tones.ink)
    if (held := inside_box(tones.ink, frame)) is not None:
        with suppress(Malformed):
            inner = _read_frame(tones, held, find_frame(held))
            spots = np.count_nonzero(inner.tiles.spots)
            if _has_narrow_passages(inner.tiles) and (spots == 2 or (not spots and _has_two_gaps(inner))):
                return inner
    return _read_frame(tones, tones.ink, frame)


def _read_frame(tones: Tones, ink: Mask, frame: Frame) -> FoundMaze:
    tones = tones.within(*frame)
    lines_fit = False
    for failures, (rows, cols) in enumerate(lattices(tones.ink)):
        lines_fit |= rows.has_lines
        if tiles := read_tiles(tones, rows, cols):
            gaps = border_gaps(tiles.walls)
            if (failures or rows.wall) and gaps and min(map(len, gaps)) > 1:
                break  # the gaps show that a coarser grid was right, and something is drawn on it
            is_makeshift = not rows.wall and rows.pitch < SURE_PITCH and (rows.pitch % 1 or cols.pitch % 1)
            if lines_fit and is_makeshift and tiles.spots.any():
                break  # such blocks only imitate thin walls whose spots could not be placed
            if runs_on(ink, frame, rows.wall or round(rows.pitch), round(rows.pitch)):
                break
            return _checked(FoundMaze(tiles, frame, gaps))
    raise _no_grid()


def _no_grid() -> Malformed:
    return Malformed(
        tr(
            "no grid of walls and floor matches this picture. Only an upright maze of square cells can be "
            "read, not a round or slanted one, a photo, or one that has been drawn on"
        )
    )


def _checked(found: FoundMaze) -> FoundMaze:
    """A grid that draws back truly may still be no maze: a QR code does, and so do any picture's pixels."""
    walls, spots = found.tiles.walls, np.count_nonzero(found.tiles.spots)
    ring = 2 * sum(walls.shape) - 4
    has_ends = spots == 2 or (_has_two_gaps(found) and found.tiles.rows.pitch > 2)
    if not has_ends and found.tiles.rows.pitch < SURE_PITCH and not _has_narrow_passages(found.tiles):
        raise _no_grid()
    if len(found.gaps) > max(MOST_GAPS, ring // 40) or sum(map(len, found.gaps)) > ring / 4:
        raise Malformed(tr("the picture shows no maze with a rectangular wall round it"))
    if spots > 2:
        raise Malformed(tr("the picture has more coloured marks than two ends; a drawn route may hide walls"))
    return found


def _has_narrow_passages(tiles: Tiles) -> bool:
    """Few squares of four tiles are all floor, or all wall."""
    first, *others = corners(tiles.walls)
    return bool(np.all([first == other for other in others], axis=0).mean() < 0.5)


def _has_two_gaps(found: FoundMaze) -> bool:
    return [len(gap) for gap in found.gaps] == [1, 1]


def _coloured_walls(found: FoundMaze, image: Image.Image) -> Mask:
    """Spots that may be walls: they look like walls, and the maze has other ends or no cell for them."""
    solid, spots = found.tiles.solid, found.tiles.spots
    if not solid.any() or (found.tiles.rows.has_lines and solid[1:-1, 1:-1].any()):
        return solid
    has_other_ends = sum(not _is_marked(gap, cells_in(spots)) for gap in found.gaps) >= 2
    hues = {_pure_hue(_colour(image, found, spot)) for spot in cells_in(spots)}
    return solid & (has_other_ends and hues != {"red", "green"})


def _is_marked(gap: list[Cell], spots: list[Cell]) -> bool:
    """Whether spots fill the gap, or one stands just inside it."""
    inside = [spot for spot in spots if spot not in gap]
    return set(gap) <= set(spots) or any(math.dist(spot, cell) == 1 for spot in inside for cell in gap)


def _pure_hue(colour: Floats) -> str | None:
    red, green, blue = colour
    if red > 3 * max(green, blue):  # brown and orange have more green
        return "red"
    return "green" if green > 1.5 * max(red, blue) else None


def _set_ends(symbol_grid: SymbolGrid, found: FoundMaze, image: Image.Image, spots: list[Cell]) -> None:
    if len(spots) == 2 and not _is_one_mark(image, found, spots):
        first, second = sorted(spots, key=lambda spot: -_greenness(image, found, spot))
        symbol_grid.ends = first, second
        symbol_grid.ends_reason = tr("the two coloured spots, taking the greener as the entrance")
    elif _has_two_gaps(found) and all([spot] in found.gaps for spot in spots):
        symbol_grid.ends = found.gaps[0][0], found.gaps[1][0]
        symbol_grid.ends_reason = tr("the two gaps in the border, taking the first as the entrance")
    else:
        cause = tr("the picture's ends are neither two coloured spots nor two gaps in the border")
        symbol_grid.doubts.append(Unclear(cause))


def _is_one_mark(image: Image.Image, found: FoundMaze, spots: list[Cell]) -> bool:
    """One mark may lie across two tiles."""
    first, second = (_pure_hue(_colour(image, found, spot)) for spot in spots)
    return math.dist(*spots) < 2 and first == second


def _greenness(image: Image.Image, found: FoundMaze, spot: Cell) -> float:
    red, green, blue = _colour(image, found, spot)
    return float(green - (2 * red + blue) / 3)


def _colour(image: Image.Image, found: FoundMaze, spot: Cell) -> Floats:
    """The sum of its coloured pixels."""
    top, foot = found.tiles.rows.pixel_edges[spot.row - 1 : spot.row + 1].tolist()
    left, right = found.tiles.cols.pixel_edges[spot.col - 1 : spot.col + 1].tolist()
    y, x = (side.start for side in found.frame)
    pixels = np.asarray(image.crop((x + left, y + top, x + right, y + foot)), float)
    return np.asarray(pixels[found.tiles.coloured[top:foot, left:right]].sum(axis=0))


def _style(tiles: Tiles) -> str:
    if tiles.rows.wall:
        return tr("a picture of {size} cells with thin walls", size=f"{tiles.rows.cells}x{tiles.cols.cells}")
    if tiles.cols.pitch == 1:
        return tr("a picture with one pixel to a cell")
    return tr("a picture of blocks {pitch} pixels wide", pitch=f"{round(tiles.cols.pitch, 1):g}")


def _backdrop(image: Image.Image, found: FoundMaze) -> Backdrop:
    factor = -(-max(image.size) // BACKDROP_SIDE)
    return Backdrop(
        np.asarray(image.reduce(factor).convert("RGB")),
        (found.tiles.rows.edges + found.frame[0].start) / factor,
        (found.tiles.cols.edges + found.frame[1].start) / factor,
    )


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
