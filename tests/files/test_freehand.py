"""Tracing round, hexagonal and hand-drawn mazes, checked against the lines that they were drawn from."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from ratmaze.files.readers import Choices, UnclearFile, read_level
from ratmaze.files.readers.pictures.freehand import read_freehand, trace
from ratmaze.files.readers.pictures.freehand_ink import Page
from ratmaze.files.readers.pictures.freehand_masks import label_floor
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.rules import Rules
from ratmaze.search.solution import solve
from ratmaze.solvers import SOLVERS
from tests.files.sketches import SIDE, drawn, jpeg, photographed, plan, varied


def tile_centres(tracing):
    """In the units of a plan, as (x, y)."""
    rows, cols = tracing.grid.centres
    return np.stack(np.meshgrid(cols, rows), axis=2) * SIDE / tracing.page.image.width


def joined_rooms(maze, tracing):
    """The pairs of rooms between which a rat can step, if each floor tile belongs to the room it lies in."""
    centres, floor = tile_centres(tracing), ~tracing.grid.walls
    rooms = Image.new("I", (SIDE, SIDE), -1)
    for room, outline in maze.outlines.items():
        ImageDraw.Draw(rooms).polygon(outline, room)
    x, y = np.moveaxis(centres.astype(int).clip(0, SIDE - 1), 2, 0)
    owners = np.where(floor, np.asarray(rooms)[y, x], -2)
    steps = [(owners[1:], owners[:-1]), (owners[:, 1:], owners[:, :-1])]
    pairs = {frozenset(pair) for one, other in steps for pair in zip(one.flat, other.flat, strict=True)}
    return {pair for pair in pairs if len(pair) == 2 and -2 not in pair}, owners


def check_against(maze, tracing):
    pairs, owners = joined_rooms(maze, tracing)
    doors = {frozenset(door) for door in maze.doors}
    gaps = {frozenset((room, -1)) for room, _ in maze.ends if maze.has_gaps}
    round_a_corner = {one ^ other for one in doors | gaps for other in doors} - set(
        map(frozenset, maze.walled)
    )
    assert pairs - doors - gaps - round_a_corner == set(), "a wall was opened"
    assert doors - pairs == set(), "a passage was closed"
    floors = label_floor(~tracing.grid.walls)
    largest = np.bincount(floors[owners >= 0]).argmax()
    assert set(owners[floors == largest]) >= set(maze.rooms), "a room was cut off"


def rooms_at_ends(maze, tracing):
    centres = tile_centres(tracing)
    places = [centres[end.row - 1, end.col - 1] for end in tracing.ends]
    return [min(maze.rooms, key=lambda room: np.hypot(*(place - maze.rooms[room]))) for place in places]


@pytest.mark.parametrize("seed", [*range(12), 47, 449, 510, 615])
def test_tracing_opens_no_wall_and_closes_no_passage(seed):
    maze, photo, _ = varied(seed)
    tracing = read_freehand(jpeg(photo))
    check_against(maze, tracing)
    assert rooms_at_ends(maze, tracing) == [room for room, _ in maze.ends]


@pytest.mark.parametrize("shape", ["round", "hexagonal"])
def test_no_tile_that_holds_ink_is_floor(shape):
    page = drawn(plan(3, shape, 11), width=2)
    grid = trace(Page(page)).grid
    rows, cols = np.nonzero(np.asarray(page.convert("L")) < 128)
    tiles = (
        np.searchsorted(grid.row_edges, rows, "right") - 1,
        np.searchsorted(grid.col_edges, cols, "right") - 1,
    )
    assert grid.walls[tiles].all()
    assert grid.walls[[0, -1]].all()
    assert max(grid.walls.shape) < 100


def test_a_thick_wall_that_touches_the_pictures_edge_is_no_desk():
    page = drawn(plan(3, "round", 9, wobble=0), width=30, scale=1).crop((130, 130, 870, 870))
    tracing = trace(Page(page))
    assert [tracing.grid.centre_of(end)[0] for end in tracing.ends] == pytest.approx([0, 740], abs=40)
    assert tracing.grid.joins(*tracing.ends)


def test_chalk_on_a_blackboard():
    maze = plan(1, "round")
    check_against(maze, trace(Page(ImageOps.invert(drawn(maze)))))


def test_a_notebooks_margin_is_no_part_of_the_maze():
    maze = plan(6, count=6)
    page = drawn(maze, words=True)
    ImageDraw.Draw(page).line((110, 0, 110, 1200), (220, 100, 110), 3)
    tracing = trace(Page(page))
    check_against(maze, tracing)
    assert rooms_at_ends(maze, tracing) == [room for room, _ in maze.ends]


def test_nor_is_a_slanting_margin_that_the_ruling_breaks_up():
    maze = plan(6, count=6)
    page = drawn(maze)
    for y in range(15, 1170, 30):
        ImageDraw.Draw(page).line((130 - y / 30, y, 130 - (y + 24) / 30, y + 24), (220, 100, 110), 3)
    tracing = trace(Page(page))
    check_against(maze, tracing)
    assert rooms_at_ends(maze, tracing) == [room for room, _ in maze.ends]


def test_passages_cut_out_of_a_dark_ground():
    maze, page = plan(3, "hexagonal"), Image.new("RGB", (SIDE, SIDE), (60, 140, 60))
    for door in maze.doors:
        ImageDraw.Draw(page).line([maze.rooms[room] for room in door], "white", 50)
    for middle in maze.rooms.values():
        ImageDraw.Draw(page).circle(middle, 25, "white")
    check_against(maze, trace(Page(page)))


def test_a_route_drawn_in_colour_is_no_wall():
    maze = plan(4, "hexagonal")
    page = drawn(maze)
    solved = read_level(jpeg(page), "", Choices(freehand=True))
    route = finish(solve(Rules(solved.level.maze), SOLVERS["bfs"])).route
    points = solved.picture.centres(map(solved.level.maze.cell, route.tolist()))
    ImageDraw.Draw(page).line(points.ravel().tolist(), (220, 40, 40), 5)
    check_against(maze, trace(Page(page)))


def test_walls_in_several_colours_are_all_walls():
    maze = plan(2)
    page = drawn(maze)
    for wall, colour in zip(maze.walls[::2], ["red", "green", "orange", "purple"] * 20, strict=False):
        ImageDraw.Draw(page).line([(1.2 * x, 1.2 * y) for x, y in wall], colour, 7)
    tracing = trace(Page(page))
    check_against(maze, tracing)
    assert "gaps" in tracing.ends_reason


def test_two_coloured_corners_of_wall_are_not_spots():
    page = drawn(plan(2, wobble=0))
    for x in (420, 780):
        ImageDraw.Draw(page).line([(x + 60, 180), (x + 60, 240), (x, 240)], "red", 6)
    tracing = trace(Page(page))
    assert "gaps" in tracing.ends_reason
    assert tracing.grid.nearest_floor((240, 450), 10) is None


def test_a_long_squeeze_is_a_passage():
    page = Image.new("RGB", (1000, 800), "white")
    draw = ImageDraw.Draw(page)
    draw.rectangle((100, 100, 900, 700), outline="black", width=4)
    for x in (200, 300, 700, 800):
        draw.line((x, 200, x, 700), "black", 4)
    draw.line((500, 100, 500, 480), "black", 4)
    draw.ellipse((400, 480, 600, 682), outline="black", width=4)
    grid = trace(Page(page)).grid
    assert grid.joins(grid.nearest_floor((150, 150), 50), grid.nearest_floor((150, 850), 50))


def test_one_gap_leads_to_a_room_in_the_middle():
    page = Image.new("RGB", (900, 900), "white")
    for ring, radius in enumerate(range(80, 400, 60)):
        box = (450 - radius, 450 - radius, 450 + radius, 450 + radius)
        ImageDraw.Draw(page).arc(box, 100 * ring + 3000 / radius, 100 * ring + 360, "black", 5)
    tracing = trace(Page(page))
    assert tracing.grid.centre_of(tracing.ends[1]) == pytest.approx((450, 450), abs=20)
    assert tracing.grid.joins(*tracing.ends)


def test_without_spots_or_gaps_the_ends_are_asked_for():
    data = jpeg(photographed(drawn(plan(4, "hexagonal", gaps=False))))
    with pytest.raises(UnclearFile, match="neither two coloured spots nor two gaps"):
        read_level(data, "closed.jpg", Choices(freehand=True))


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (900, 3), (30, 30), (800, 600)])
@pytest.mark.parametrize("content", ["blank", "noise", "line"])
def test_what_is_no_maze_gets_a_message(size, content):
    image = Image.new("L", size, 255)
    if content == "noise":
        image = Image.fromarray(np.random.default_rng(1).integers(0, 256, size[::-1], np.uint8))
    elif content == "line":
        ImageDraw.Draw(image).line((0, 0, *size), 0, 3)
    with pytest.raises(Problem):
        read_level(jpeg(image), "no.jpg", Choices(freehand=True))
