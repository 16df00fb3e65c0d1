"""A picture to a grid of 0 and 1, with its ends: as it stands, or else straightened as a photo."""

import math

import numpy as np
from PIL import Image

from ratmaze.files.readers.faults import ChoiceKind, Unclear
from ratmaze.files.readers.pictures import Backdrop, Corners, Floats, Mask
from ratmaze.files.readers.pictures.decoding import decode
from ratmaze.files.readers.pictures.finding import Located, locate_maze
from ratmaze.files.readers.pictures.marks import LONGEST_SPOTS, route_tips
from ratmaze.files.readers.pictures.photo import (
    reduced,
)
from ratmaze.files.readers.pictures.tiles import Tiles
from ratmaze.files.readers.pictures.upright import FoundMaze, cells_in, has_two_gaps
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.grid import Cell

BACKDROP_SIDE = 1600
LEAST_GREENER = 25  # of 255


def read_picture(data: bytes) -> SymbolGrid:
    return read_image(decode(data), None)


def read_image(original: Image.Image, corners: Corners | None) -> SymbolGrid:
    """`corners` are the maze's, where a person has placed them."""
    located = locate_maze(original, corners)
    image, found = located.image, located.found
    is_light, is_sure = found.is_light, found.is_sure
    doubtful = _coloured_walls(found, image)
    digits = found.tiles.walls.astype(np.uint8, order="C") + ord("0")
    digits[doubtful] = ord("2")
    symbol_grid = SymbolGrid(
        [row.tobytes().decode() for row in digits],
        [0] * len(digits),
        notes=[_style(found.tiles), *([tr("the walls are the light parts")] if is_light and is_sure else [])],
        walls="1" if is_sure else None,
        picture=_backdrop(located, original),
    )
    if found.tiles.is_drawn_on and not doubtful.any():
        symbol_grid.notes.append(tr("what is drawn in colour is floor"))
    if not is_sure:
        cause = tr("the walls may be the light parts of the picture (1) or the dark parts (0)")
        symbol_grid.doubts.append(Unclear(cause, None, ChoiceKind.WALLS))
    if doubtful.any():
        cause = tr("the coloured parts of the picture (2) may be walls, like the others (1), or floor")
        symbol_grid.doubts.append(Unclear(cause, None, ChoiceKind.WALLS))
    _set_ends(symbol_grid, found, image, cells_in(found.tiles.spots & ~doubtful))
    return symbol_grid


def _coloured_walls(found: FoundMaze, image: Image.Image) -> Mask:
    """Spots that may be walls: they look like walls, and the maze has other ends or no cell for them."""
    solid, spots = found.tiles.solid, found.tiles.spots
    if found.tiles.is_drawn_on or not solid.any() or (found.tiles.rows.has_lines and solid[1:-1, 1:-1].any()):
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
    """`spots` are the tiles whose colour is surely no wall."""
    is_drawn_on = found.tiles.is_drawn_on
    if is_drawn_on:  # a route that starts at neither gap may run between other ends
        gaps_will_do = not spots or any(_is_marked(gap, spots) for gap in found.gaps)
    else:
        gaps_will_do = all([spot] in found.gaps for spot in spots)
    tips = [Cell(row + 1, col + 1) for row, col in route_tips(found.tiles.spots)] if is_drawn_on else []
    if not is_drawn_on and len(spots) == 2 and not _is_one_mark(image, found, spots):
        symbol_grid.ends, rule = _in_order(image, found, spots)
        symbol_grid.ends_reason = tr("the two coloured spots, {rule}", rule=rule)
    elif has_two_gaps(found) and gaps_will_do:
        symbol_grid.ends = found.gaps[0][0], found.gaps[1][0]
        symbol_grid.ends_reason = tr("the two gaps in the border, taking the first as the entrance")
    elif tips and len(spots) > LONGEST_SPOTS and set(tips) <= set(spots) and not found.gaps:
        symbol_grid.ends, rule = _in_order(image, found, tips)
        symbol_grid.ends_reason = tr("the two ends of the coloured line, {rule}", rule=rule)
    else:
        cause = tr("the picture's ends are neither two coloured spots nor two gaps in the border")
        symbol_grid.doubts.append(Unclear(cause))


def _in_order(image: Image.Image, found: FoundMaze, ends: list[Cell]) -> tuple[tuple[Cell, Cell], str]:
    """The entrance and the exit, and the rule that told them apart."""
    colours = {end: _colour(image, found, end) for end in ends}
    first, second = sorted(ends, key=lambda end: -_greenness(colours[end]))
    hues = _pure_hue(colours[first]), _pure_hue(colours[second])
    if (hues[0] and hues[0] == hues[1]) or _greenness(colours[first] - colours[second]) < LEAST_GREENER:
        return (min(ends), max(ends)), tr("taking the first as the entrance")
    if hues == (None, "red"):
        return (first, second), tr("taking the red one as the exit")
    return (first, second), tr("taking the greener as the entrance")


def _is_one_mark(image: Image.Image, found: FoundMaze, spots: list[Cell]) -> bool:
    """One mark may lie across two tiles."""
    first, second = (_pure_hue(_colour(image, found, spot)) for spot in spots)
    return math.dist(*spots) < 2 and first == second


def _greenness(colour: Floats) -> float:
    red, green, blue = colour
    return float(green - (2 * red + blue) / 3)


def _colour(image: Image.Image, found: FoundMaze, spot: Cell) -> Floats:
    """The mean of its coloured pixels."""
    top, foot = found.tiles.rows.pixel_edges[spot.row - 1 : spot.row + 1].tolist()
    left, right = found.tiles.cols.pixel_edges[spot.col - 1 : spot.col + 1].tolist()
    y, x = (side.start for side in found.frame)
    pixels = np.asarray(image.crop((x + left, y + top, x + right, y + foot)), float)
    coloured = pixels[found.tiles.coloured[top:foot, left:right]]
    return np.asarray(coloured.sum(axis=0) / max(len(coloured), 1))


def _style(tiles: Tiles) -> str:
    if tiles.rows.wall:
        return tr("a picture of {size} cells with thin walls", size=f"{tiles.rows.cells}x{tiles.cols.cells}")
    if tiles.cols.pitch == 1:
        return tr("a picture with one pixel to a cell")
    return tr("a picture of blocks {pitch} pixels wide", pitch=f"{round(tiles.cols.pitch, 1):g}")


def _backdrop(located: Located, original: Image.Image) -> Backdrop:
    found, to_original = located.found, located.to_original
    small, factor = reduced(located.image, BACKDROP_SIDE)
    return Backdrop(
        np.asarray(small.convert("RGB")),
        (found.tiles.rows.edges + found.frame[0].start) / factor,
        (found.tiles.cols.edges + found.frame[1].start) / factor,
        original,
        lambda points: to_original(points * factor),
    )
