"""Pictures with more than a wall colour and a floor colour: pale walls, coloured walls, and spots."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ratmaze.files.readers import Choices, UnclearFile
from ratmaze.i18n import Problem
from ratmaze.maze.grid import Cell
from tests.files.drawn_mazes import carve, edges, encoded, open_gaps, paint
from tests.files.test_pictures import assert_right_or_not_read, gapped, read, refusal, walls_in

SCALES = [(1, 0), (5, 0), (14, 0), (16, 1), (21, 4)]  # pitch and line


def inner_walls(walls):
    inside = np.zeros_like(walls)
    inside[1:-1, 1:-1] = walls[1:-1, 1:-1]
    return np.argwhere(inside).tolist()


def between_cells(walls):
    return [(row, col) for row, col in inner_walls(walls) if (row + col) % 2]


def repainted(image, tiles, colour, pitch, line=0):
    for row, col in tiles:
        (top, foot), (left, right) = (edges(at + 1, pitch, line)[-2:] for at in (row, col))
        image.paste(colour, (left, top, right, foot))
    return image


def ends_of(reading):
    return [(end.row - 1, end.col - 1) for end in reading.level.maze.ends]


@pytest.mark.parametrize(("pitch", "line"), SCALES)
def test_pale_walls_within_a_black_border_are_walls(pitch, line):
    for seed in range(15):
        rng = random.Random(seed)
        walls = gapped(seed, rng.randint(3, 9), rng.randint(3, 9))
        colour = rng.choice([(rng.randint(90, 240),) * 3, tuple(rng.randint(140, 240) for _ in "rgb")])
        image = repainted(paint(walls, pitch, line), inner_walls(walls), colour, pitch, line)
        assert walls_in(ImageOps.expand(image, rng.choice([0, 20]), "white")) == walls.tolist(), seed


def test_walls_no_stronger_than_noise_leave_no_empty_room():
    image = repainted(paint(gapped(), 16), inner_walls(gapped()), "#f0f0f0", 16)
    for quality in (50, 70, 90):
        assert_right_or_not_read(encoded(image, "JPEG", quality=quality), gapped())


def test_pale_blocks_scattered_in_a_room_are_walls():
    for seed in range(10):
        walls = np.pad(np.random.default_rng(seed).random((11, 13)) < 0.25, 1, constant_values=True)
        open_gaps(random.Random(seed), walls)
        image = repainted(paint(walls, 12), inner_walls(walls), "#d0d0d0", 12)
        assert walls_in(encoded(image, "JPEG", quality=90) if seed % 2 else image) == walls.tolist()


@pytest.mark.parametrize(("pitch", "line"), SCALES)
@pytest.mark.parametrize(("wall", "floor"), [("black", "white"), ("white", "black")])
def test_one_faint_wall_among_strong_ones_is_refused_as_faint(pitch, line, wall, floor):
    for seed in range(8):
        rng, walls = random.Random(seed), gapped(seed)
        grey = rng.randint(12, 100) if floor == "black" else rng.randint(155, 243)
        image = paint(walls, pitch, line, wall=wall, floor=floor)
        repainted(image, [rng.choice(between_cells(walls))], (grey,) * 3, pitch, line)
        assert "too faint to tell whether they are walls" in refusal(image), seed


def test_a_faint_wall_beside_a_spot_is_noticed():
    walls = carve(random.Random(1), 5, 5)
    row, col = next((row, col) for row, col in between_cells(walls) if row % 2)
    image = repainted(paint(walls, 24, 2, [(row, col - 1), (9, 9)]), [(row, col)], "#d8d8d8", 24, 2)
    assert "too faint" in refusal(image)


@pytest.mark.parametrize(("pitch", "line"), [(4, 0), (24, 1)])
def test_a_dark_floor_with_dim_walls_is_not_one_mass_of_wall(pitch, line):
    for seed in range(8):
        walls = carve(random.Random(seed), 4, 6)
        image = paint(walls, pitch, line, [(1, 1), (7, 9)], "white", "black")
        assert "picture" in refusal(repainted(image, inner_walls(walls), "#303030", pitch, line))


def test_a_grey_floor_between_white_walls_is_not_taken_for_the_walls():
    walls = carve(random.Random(1), 6, 6)
    image = paint(walls, 12, spots=[(1, 1), (11, 11)], floor="#c8c8c8")
    assert "too faint" in refusal(repainted(image, inner_walls(walls), "white", 12))


def test_squared_paper_and_gradual_shade_are_no_walls():
    walls = gapped()
    lines = paint(walls, 20, 2).convert("L")
    squares = paint(np.ones_like(walls) & ~np.outer(*(np.arange(n) % 2 == 1 for n in walls.shape)), 20, 2)
    paper = np.maximum(np.asarray(squares.convert("L")), 220) * np.linspace(0.92, 1, lines.width)
    assert walls_in(Image.fromarray(np.minimum(lines, paper).astype(np.uint8))) == walls.tolist()


@pytest.mark.parametrize(("pitch", "line"), [(1, 0), (5, 0), (14, 0), (16, 2), (21, 4)])
@pytest.mark.parametrize("colours", [["#965014"], ["#965014"] * 2, ["#8b4513", "#2060d0"]])
def test_coloured_walls_are_asked_about_and_the_gaps_are_the_ends(pitch, line, colours):
    for seed in range(4):
        rng = random.Random(seed)
        walls = carve(rng, 6, 7)
        gaps, image = open_gaps(rng, walls), paint(walls, pitch, line)
        for tile, colour in zip(rng.sample(between_cells(walls), 2), colours, strict=False):
            repainted(image, [tile], colour, pitch, line)
        with pytest.raises(UnclearFile, match=r"coloured parts of the picture \(2\) may be walls"):
            read(image)
        reading = read(image, Choices("12"))
        assert (reading.level.maze.matrix.tolist(), ends_of(reading)) == (walls.tolist(), gaps)


def test_dots_or_a_green_and_a_red_block_are_the_ends_despite_two_gaps():
    dots = paint(gapped(), 12)
    for x, y in ((42, 42), (114, 90)):
        ImageDraw.Draw(dots).ellipse((x - 4, y - 4, x + 4, y + 4), "#965014")
    blocks = repainted(repainted(paint(gapped(), 12), [(3, 3)], "lime", 12), [(7, 9)], "red", 12)
    for image in (dots, blocks):
        assert sorted(ends_of(read(image))) == [(3, 3), (7, 9)]


def test_one_mark_across_two_blocks_is_not_two_ends():
    walls = carve(random.Random(1), 5, 5)
    image = repainted(paint(walls, 12), [(1, 1), (1, 2) if walls[2, 1] else (2, 1)], "red", 12)
    with pytest.raises(UnclearFile, match="neither two coloured spots"):
        read(image)


def with_spots_off_centre(rng, walls, spots, pitch, line, clearance):
    image = paint(walls, pitch, line)
    for spot, colour in zip(spots, ("#00b030", "#e01818"), strict=True):
        side = rng.randint(pitch // 4, (pitch - line) // 2 + 1)
        spans = (edges(at + 1, pitch, line)[-2:] for at in spot)
        y, x = (rng.choice([a + clearance, b - side - clearance, (a + b - side) // 2]) for a, b in spans)
        ImageDraw.Draw(image).ellipse((x, y, x + side - 1, y + side - 1), colour)
    return image


def two_cells(rng, walls):
    return rng.sample([(row, col) for row, col in np.argwhere(~walls).tolist() if row % 2 and col % 2], 2)


def test_a_spot_off_the_centre_is_in_its_cell():
    for seed in range(60):
        rng = random.Random(seed)
        walls = carve(rng, 5, 6)
        spots = two_cells(rng, walls)
        image = with_spots_off_centre(rng, walls, spots, rng.randint(24, 44), rng.randint(1, 4), 1)
        reading = read(image)
        assert (reading.level.maze.matrix.tolist(), ends_of(reading)) == (walls.tolist(), spots), seed


def test_a_spot_that_cannot_be_placed_does_not_turn_thin_walls_into_blocks():
    walls = carve(random.Random(1), 6, 4)
    image = paint(walls, 13, 2)
    for (x, y), colour in (((2, 6), "lime"), ((19, 32), "red")):
        image.paste(colour, (x, y, x + 2, y + 2))
    assert_right_or_not_read(image, walls)


def test_a_spot_in_a_gap_of_the_border_stays_there():
    walls = carve(random.Random(1), 5, 5)
    walls[0, 3] = walls[10, 7] = False
    page = ImageOps.expand(paint(walls, 40, 2), 20, "white")
    for (x, y), colour in (((81, 21), "lime"), ((161, 221), "red")):
        ImageDraw.Draw(page).ellipse((x - 5, y - 5, x + 4, y + 4), colour)
    assert tuple(read(page).level.maze.ends) == (Cell(1, 4), Cell(11, 8))


def test_mixed_colours_in_poor_files_are_read_exactly_or_not_at_all():
    opened = 0
    for seed in range(150):
        rng = random.Random(seed)
        walls, pitch, line = carve(rng, rng.randint(3, 8), rng.randint(3, 8)), rng.randint(16, 30), seed % 4
        ends = two_cells(rng, walls) if line and rng.random() < 0.5 else None
        if ends:
            image = with_spots_off_centre(rng, walls, ends, pitch, line, rng.randint(-1, 2))
        else:
            ends, image = open_gaps(rng, walls), paint(walls, pitch, line)
        tiles = rng.choice([[], inner_walls(walls), rng.sample(between_cells(walls), 2)])
        colour = rng.choice([(rng.randint(0, 220),) * 3, tuple(rng.randint(0, 220) for _ in "rgb")])
        repainted(image, tiles, colour, pitch, line)
        image = image.filter(ImageFilter.GaussianBlur(rng.choice([0, 0.6])))
        try:
            reading = read(encoded(image, rng.choice(["PNG", "JPEG"]), quality=rng.randint(50, 95)))
        except Problem:
            continue
        opened += 1
        assert (reading.level.maze.matrix.tolist(), ends_of(reading)) == (walls.tolist(), ends), seed
    assert opened > 75
