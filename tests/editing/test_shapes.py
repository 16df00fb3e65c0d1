import numpy as np
import pytest

from ratmaze.editing.patches import label_patches
from ratmaze.editing.region import Region
from ratmaze.editing.shaped_maze import floor_shape, generate_inside, region_shape
from ratmaze.generators import STYLES, generate
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import TILE_NUMBERS, WALL


def flooded(mask, first):
    seen, waiting = {first}, [first]
    while waiting:
        row, col = waiting.pop()
        for near in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if near not in seen and mask[near]:
                seen.add(near)
                waiting.append(near)
    return seen


def is_one_patch(maze):
    return len(flooded(maze.ringed != WALL, tuple(maze.ends[0]))) == maze.open_count


@pytest.mark.parametrize("seed", range(10))
def test_labels_agree_with_a_plain_flood(seed):
    mask = np.pad(np.random.default_rng(seed).random((15, 22)) < 0.6, 1)
    labels = label_patches(mask)
    assert ((labels > 0) == mask).all()
    for cell in map(tuple, np.argwhere(mask)[::7]):
        assert set(map(tuple, np.argwhere(labels == labels[cell]))) == flooded(mask, cell)


@pytest.mark.parametrize("style", STYLES)
def test_a_ring_becomes_one_maze_and_its_corridor_and_crumb_stay(style):
    radius = np.hypot(*np.ogrid[-20:21, -20:21])
    matrix = ((radius < 7) | (radius > 16)).astype(np.uint8)
    matrix[20, :8], matrix[9, 21] = 0, TILE_NUMBERS["*"]
    before = Maze.of(matrix, Cell(21, 1), Cell(22, 32))
    shape = floor_shape(before, Cell(10, 20))
    after = finish(generate_inside(before, shape, style, 3))
    assert not shape[21, 3]
    assert (after.ringed == before.ringed)[~shape].all()
    assert after.ringed[10, 22] == TILE_NUMBERS["*"]
    assert after.open_count < 0.8 * before.open_count
    assert is_one_patch(after)


@pytest.mark.parametrize("seed", range(60))
def test_a_maze_stays_joined_whatever_region_is_generated_anew(seed):
    before = finish(generate(25, 25, "backtracker", seed))
    rng = np.random.default_rng(seed)
    shape = region_shape(before, Region(*rng.integers(1, 12, 2).tolist(), *rng.integers(5, 15, 2).tolist()))
    after = finish(generate_inside(before, shape, list(STYLES)[seed % len(STYLES)], seed))
    assert after != before
    assert (after.ringed == before.ringed)[~shape].all()
    assert is_one_patch(after)
