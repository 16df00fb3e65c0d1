"""Pictures as plots, screenshots and noisy files have them."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.files.drawn_mazes import carve, draw_random, encoded, paint
from tests.files.test_pictures import gapped, read, refusal, walls_in


@pytest.mark.parametrize("thickness", [13, 18, 20, 22])
def test_walls_of_any_thickness_are_one_tile(thickness):
    assert walls_in(paint(gapped(), 30, thickness)) == gapped().tolist()


@pytest.mark.parametrize(("space", "box"), [(16, 1), (22, 2), (50, 40)])
def test_a_box_round_the_maze_is_not_its_outer_wall(space, box):
    image = paint(gapped(), 24, 2)
    for width, colour in ((space, "white"), (box, "black"), (20, "white")):
        image = ImageOps.expand(image, width, colour)
    assert walls_in(image) == gapped().tolist()


@pytest.mark.parametrize(("wall", "floor"), [("#fde725", "#440154"), ("#440154", "#fde725")])
def test_a_plot_in_two_colours_on_a_white_page(wall, floor):
    plot = ImageOps.expand(paint(gapped(), 15, wall=wall, floor=floor), 1, "black")
    assert walls_in(ImageOps.expand(plot, 60, "white")) == gapped().tolist()


def test_white_walls_on_nothing():
    drawn = paint(gapped(), 16, 2).convert("L")
    image = Image.new("RGBA", drawn.size, "white")
    image.putalpha(ImageOps.invert(drawn))
    assert walls_in(image) == gapped().tolist()


def test_specks_of_colour_are_no_ends_and_open_no_wall():
    image = paint(gapped(), 8)
    image.putpixel((4, 4), (0, 0, 255))
    image.putpixel((12, 12), (0, 255, 255))
    reading = read(image)
    assert reading.level.maze.matrix.tolist() == gapped().tolist()
    assert "the two gaps" in reading.note


def test_the_top_of_a_maze_that_fades_out_is_not_a_maze():
    walls = np.ones((5, 9), bool)
    walls[1, 1:8] = walls[2, [5, 7]] = walls[3:, 1:] = False
    assert "no outer wall" in refusal(paint(walls, 8))


@pytest.mark.parametrize("seed", [5103, 5396])
def test_blur_may_widen_a_line_to_nearly_half_the_pitch(seed):
    drawn = draw_random(random.Random(seed), "thin")
    assert walls_in(drawn.data) == drawn.walls.tolist()


@pytest.mark.parametrize("wall", ["black", "#707070", "#203070"])
def test_a_spots_greyed_edge_in_a_poor_jpeg_is_no_wall(wall):
    for seed in range(30):
        rng = random.Random(seed)
        walls = carve(rng, 6, 6)
        spots = [(rng.randrange(1, 6, 2), 3), (rng.randrange(7, 12, 2), 9)]
        image = paint(walls, rng.randint(13, 16), 1, spots, wall)
        assert walls_in(encoded(image, "JPEG", quality=rng.randint(40, 65))) == walls.tolist()


def test_a_caption_just_as_wide_as_the_maze_is_no_part_of_it():
    page = ImageOps.expand(paint(gapped(), 12, 1), 30, "white")
    for x in range(30, page.width - 30, 2):
        ImageDraw.Draw(page).line((x, page.height - 20, x, page.height - 10), "black")
    assert walls_in(page) == gapped().tolist()


@pytest.mark.parametrize(
    ("kind", "options"),
    [("PNG", {}), ("JPEG", {}), ("JPEG", {"progressive": True}), ("GIF", {}), ("BMP", {}), ("WEBP", {})],
)
def test_a_file_that_is_cut_anywhere_is_refused(kind, options):
    data = encoded(paint(gapped(rows=4, cols=4), 8), kind, **options)
    for length in range(20, len(data) - 4, len(data) // 40):
        assert "damaged or cut short" in refusal(data[:length])
