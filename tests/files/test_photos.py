"""Photos and scans of square mazes: each is read exactly or refused."""

import random

import numpy as np
import pytest
from PIL import ImageDraw, ImageOps

from ratmaze.files.readers import Choices, NotSquare, UnclearFile, read_symbols
from ratmaze.files.readers.pictures.decoding import decode
from ratmaze.files.readers.pictures.photo import find_corners
from ratmaze.files.readers.pictures.reader import read_image
from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell
from tests.files.drawn_mazes import carve, open_gaps, paint
from tests.files.photographed_mazes import Photo, photograph, random_photo, seen, shaded
from tests.files.test_picture_colours import between_cells, repainted
from tests.files.test_pictures import gapped, read, refusal, round_maze, walls_in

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
    reading = read_symbols(read_image(image, tuple(map(tuple, corners))), "", Choices())
    assert reading.level.maze.matrix.tolist() == gapped().tolist()


def test_a_maze_that_is_not_square_is_handed_on():
    with pytest.raises(NotSquare, match=r"^maze\.png: ") as refused:
        read(round_maze(random.Random(1)))
    assert (refused.value.image.size, refused.value.corners) == ((300, 300), None)


def share_read(photos):
    """None may be misread."""
    opened = []
    for photo in photos:
        try:
            maze = read(photo.data).level.maze
        except UnclearFile as question:
            assert question.symbol_grid.size == photo.walls.shape, photo.recipe
        except Problem:
            pass
        else:
            assert (maze.matrix.tolist(), tuple(maze.ends)) == (photo.walls.tolist(), photo.ends), (
                photo.recipe
            )
            opened.append(photo)
    return len(opened) / len(photos)


def test_photos_under_any_tilt_perspective_shade_and_noise_are_read_exactly():
    assert share_read([random_photo(random.Random(seed)) for seed in range(60)]) >= 0.95


def test_so_are_those_that_a_lens_or_curled_paper_has_bent():
    assert share_read([random_photo(random.Random(seed), 20, bend=0.04) for seed in range(20)]) >= 0.95


def test_a_pale_wall_in_a_photo_never_vanishes():
    photos = []
    for seed in range(20):
        rng, walls = random.Random(seed), carve(random.Random(seed), 5, 6)
        ends = tuple(Cell(row + 1, col + 1) for row, col in open_gaps(rng, walls))
        scale = rng.choice([(16, 0), (30, 4)])
        colour = rng.choice([(rng.randint(110, 185),) * 3, "#e05050", "#50a0e0"])
        drawing = repainted(paint(walls, *scale), [rng.choice(between_cells(walls))], colour, *scale)
        data, corners, recipe = photograph(rng, drawing)
        photos.append(Photo(data, walls, ends, corners, recipe))
    assert share_read(photos) < 0.5  # the darker ones are read as walls


@pytest.mark.parametrize("colour", ["black", "#808080"])
def test_a_mass_of_blocks_is_not_taken_for_shadow(colour):
    walls = gapped(3, 5, 5)
    walls[2:7, 4:9] = True
    page = ImageOps.expand(paint(walls, 20, wall=colour), 30, "white")
    assert walls_in(seen(page, CORNERS, 12)[0]) == walls.tolist()


def test_a_maze_that_runs_off_the_picture_is_refused():
    for seed in range(15):
        image = decode((photo := random_photo(random.Random(seed))).data)
        refusal(image.crop((0, 0, int(photo.corners[1:3, 0].min()) - 30, image.height)))


def test_each_refusal_names_its_own_cause():
    small = ImageOps.expand(paint(gapped(1, 20, 20), 20), 40, "white").resize((70, 70))
    assert "too small" in refusal(small)
    assert "another shape" in refusal(round_maze(random.Random(1)))
    scribbled = PAGE.copy()
    ImageDraw.Draw(scribbled).line((60, 60, 300, 250), "black", 3)
    assert "drawn among them" in refusal(scribbled)


@pytest.mark.parametrize("tilt", [0, 5])
def test_a_scan_that_is_cropped_close_is_read(tilt):
    image = shaded(random.Random(1), seen(paint(gapped(), 30, 4), CORNERS, tilt)[0], 0.5, 0.2, 3)
    assert walls_in(image) == gapped().tolist()


@pytest.mark.parametrize("seed", [5184, 5012], ids=["a strip of desk all round", "spots corner to corner"])
def test_photos_that_once_raised_a_needless_question(seed):
    assert share_read([random_photo(random.Random(seed))]) == 1


def test_a_streak_of_the_desks_grain_is_not_taken_for_the_outer_wall():
    page = ImageOps.expand(paint(gapped(), 40, 3), 150, "white")
    width, height = page.width - 300, page.height - 300
    ImageDraw.Draw(page).line((150, 50, 150 + width, 50), "black", 6)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (width, height) + 150
    image, corners = seen(page, corners, 9)
    assert abs(find_corners(image) - corners).max() < 4
