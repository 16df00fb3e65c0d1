"""Colour is a mark: routes drawn in, and ends that fill their cells. Yet no coloured wall is lost."""

import random

import networkx as nx
import numpy as np
import pytest
from PIL import ImageDraw, ImageOps

from ratmaze.files.readers import Choices, UnclearFile
from ratmaze.maze.grid import Cell
from tests.files.drawn_mazes import carve, edges, encoded, open_gaps, paint
from tests.files.photographed_mazes import Photo, photograph
from tests.files.test_photos import share_read
from tests.files.test_picture_colours import between_cells, ends_of, repainted, two_cells
from tests.files.test_pictures import assert_right_or_not_read, read

PENS = ["red", "#2040e0", "#10a040", "orange", "#c020c0"]
SCALES = [(1, 0), (9, 0), (16, 0), (20, 1), (24, 2), (30, 5)]  # pitch and line


def route(walls, ends):
    floor = nx.grid_2d_graph(*walls.shape).subgraph(map(tuple, np.argwhere(~walls).tolist()))
    return nx.shortest_path(floor, *map(tuple, ends))


def drawn_through(image, tiles, colour, width, pitch, line):
    places = edges(max(map(max, tiles)) + 1, pitch, line)
    points = [tuple((places[at] + places[at + 1] - 1) / 2 for at in tile[::-1]) for tile in tiles]
    ImageDraw.Draw(image).line(points, colour, width, "curve")
    return image


def solved(rng, pitch, line):
    """The walls, the ends, and a picture with the route between them as a line or as filled tiles."""
    walls = carve(rng, rng.randint(6, 10), rng.randint(6, 10))
    ends = open_gaps(rng, walls)
    image, tiles, pen = paint(walls, pitch, line), route(walls, ends), rng.choice(PENS)
    if pitch == 1 or rng.random() < 0.4:
        return walls, ends, repainted(image, tiles, pen, pitch, line)
    return (
        walls,
        ends,
        drawn_through(image, tiles, pen, rng.randint(2 + pitch // 10, max(2, pitch // 3)), pitch, line),
    )


@pytest.mark.parametrize(("pitch", "line"), SCALES)
def test_a_route_that_is_drawn_in_does_no_harm(pitch, line):
    for seed in range(12):
        walls, ends, image = solved(random.Random(seed), pitch, line)
        reading = read(encoded(image, "JPEG", quality=90) if seed % 2 and pitch > 10 and line != 1 else image)
        assert (reading.level.maze.matrix.tolist(), ends_of(reading)) == (walls.tolist(), ends), seed


def test_nor_does_it_in_a_photo():
    photos = []
    for seed in range(15):
        rng = random.Random(seed)
        walls, ends, image = solved(rng, *rng.choice([(18, 0), (32, 4)]))
        data, corners, recipe = photograph(rng, image)
        photos.append(Photo(data, walls, tuple(Cell(row + 1, col + 1) for row, col in ends), corners, recipe))
    assert share_read(photos) >= 0.8


def test_a_route_gives_a_closed_maze_its_ends():
    walls = carve(random.Random(1), 6, 6)
    reading = read(drawn_through(paint(walls, 24, 2), route(walls, [(1, 1), (11, 7)]), "red", 4, 24, 2))
    assert (reading.level.maze.matrix.tolist(), ends_of(reading)) == (walls.tolist(), [(1, 1), (11, 7)])


@pytest.mark.parametrize(("pitch", "line"), SCALES[1:])
def test_a_line_that_cuts_through_walls_opens_none(pitch, line):
    for seed in range(10):
        rng = random.Random(seed)
        walls = carve(rng, 6, 6)
        start, _ = open_gaps(rng, walls)
        shortcut = [start, (start[0] | 1, start[1] | 1), (start[0] | 1, 11), (11, 11)]
        image = paint(walls, pitch, line)
        assert_right_or_not_read(
            drawn_through(image, shortcut, "red", rng.randint(2, pitch * 2 // 3), pitch, line), walls
        )


@pytest.mark.parametrize(("pitch", "line"), SCALES)
def test_a_coloured_wall_is_not_lost_beside_a_route(pitch, line):
    for seed in range(12):
        rng = random.Random(seed)
        walls, _, image = solved(rng, pitch, line)
        repainted(
            image,
            [rng.choice(between_cells(walls))],
            rng.choice(["#965014", "#60c0f0", "#d8d8d8"]),
            pitch,
            line,
        )
        assert_right_or_not_read(image, walls)


def test_many_coloured_blocks_are_asked_about():
    rng = random.Random(1)
    walls = carve(rng, 7, 7)
    open_gaps(rng, walls)
    image = repainted(paint(walls, 12), rng.sample(between_cells(walls), 6), "#965014", 12)
    with pytest.raises(UnclearFile, match="may be walls"):
        read(image)
    assert read(image, Choices("12")).level.maze.matrix.tolist() == walls.tolist()


@pytest.mark.parametrize(("pitch", "line"), [(44, 1), (20, 1), (24, 2), (30, 5)])
@pytest.mark.parametrize("spill", [0, 1])
def test_ends_may_fill_their_cells(pitch, line, spill):
    for seed in range(10):
        rng = random.Random(seed)
        walls = carve(rng, 6, 7)
        ends, image = two_cells(rng, walls), paint(walls, pitch, line)
        for (row, col), colour in zip(ends, ("blue", "red"), strict=True):
            open_sides = [side for side in ((row - 1, col), (row, col - 1)) if spill and not walls[side]]
            repainted(image, [(row, col), *open_sides], colour, pitch, line)
        reading = read(ImageOps.expand(image, 10, "white"))
        assert (reading.level.maze.matrix.tolist(), ends_of(reading)) == (walls.tolist(), ends), seed
        assert "taking the red one as the exit" in reading.note


@pytest.mark.parametrize(("pitch", "line"), [(20, 1), (30, 4)])
def test_a_fill_that_is_painted_over_the_walls_opens_none(pitch, line):
    for seed in range(20):
        rng = random.Random(seed)
        walls = carve(rng, 6, 7)
        image = paint(walls, pitch, line)
        for (row, col), colour in zip(two_cells(rng, walls), ("lime", "red"), strict=True):
            reach = range(-1, 1 + seed % 2)
            repainted(
                image, [(row + down, col + across) for down in reach for across in reach], colour, pitch, line
            )
        assert_right_or_not_read(image, walls)


def test_a_fill_that_spills_through_an_opening_does_not_close_it():
    walls = carve(random.Random(1), 5, 5)
    walls[3, 4] = False
    image = repainted(paint(walls, 40, 1), [(9, 9)], "blue", 40, 1)
    image.paste("red", (41, 41, 82, 80))
    assert read(image).level.maze.matrix.tolist() == walls.tolist()


def test_of_two_red_spots_neither_is_called_greener():
    image = paint(carve(random.Random(1), 5, 5), 16)
    for (x, y), radius, red in (((24, 24), 6, "#e01818"), ((152, 152), 4, "#d02828")):
        ImageDraw.Draw(image).circle((x, y), radius, red)
    assert "from (2, 2) to (10, 10), the two coloured spots, taking the first as" in read(image).note
