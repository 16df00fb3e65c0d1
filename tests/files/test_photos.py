"""Photos and scans of square mazes: each is read exactly or refused."""

import random

import numpy as np
import pytest
from PIL import ImageOps

from ratmaze.files.readers import Choices, NotSquare
from ratmaze.files.readers.pictures.decoding import decode
from ratmaze.files.readers.pictures.photo import find_corners
from ratmaze.maze.grid import Cell
from tests.files.drawn_mazes import paint
from tests.files.photographed_mazes import random_photo, seen
from tests.files.test_pictures import gapped, read, round_maze, walls_in

PAGE = ImageOps.expand(paint(gapped(), 30, 4), 40, "white")
CORNERS = np.array([(40, 40), (374, 40), (374, 284), (40, 284)])


def test_the_corners_are_found_to_within_a_wall():
    for seed in range(15):
        photo = random_photo(random.Random(seed))
        assert abs(find_corners(decode(photo.data)) - photo.corners).max() < 3, photo.recipe


@pytest.mark.parametrize("tilt", [1, -4, 30])
def test_a_tilted_scan_is_read(tilt):
    assert walls_in(seen(PAGE, CORNERS, tilt)[0]) == gapped().tolist()


def test_each_tile_is_placed_in_the_original():
    image, places = seen(PAGE, [*CORNERS, (57, 57), (147, 87)], 20, (0.1, -0.1))
    backdrop = read(image).symbol_grid.picture
    assert backdrop.original.size == image.size
    assert abs(np.vstack([backdrop.corners, backdrop.centres([Cell(2, 2), Cell(4, 8)])]) - places).max() < 2


def test_corners_that_a_person_gives_pick_one_maze_of_two():
    page = ImageOps.expand(PAGE, (0, 0, 500, 100), "white")
    page.paste(paint(gapped(2), 40, 4), (430, 40))
    image, corners = seen(page, CORNERS, 10)
    assert walls_in(image, Choices(corners=tuple(map(tuple, corners)))) == gapped().tolist()


def test_a_maze_that_is_not_square_is_handed_on():
    with pytest.raises(NotSquare, match=r"^maze\.png: ") as refusal:
        read(round_maze(random.Random(1)))
    assert (refusal.value.image.size, refusal.value.corners) == ((300, 300), None)
