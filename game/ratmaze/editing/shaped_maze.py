"""A maze inside any shape: generate one over it, cut it to the shape, and join up what the cut has parted."""

from random import Random

import numpy as np

from ratmaze.editing.patches import Mask, Numbers, beside, label_patches, patch_at
from ratmaze.editing.region import Region
from ratmaze.generators import generate
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Cell, Grid, Maze
from ratmaze.maze.tiles import OPEN, TILES, WALL

ITEMS = [number for number, tile in enumerate(TILES) if tile.is_item or tile.cat]
GATES = [number for number, tile in enumerate(TILES) if tile.needs or tile.flow is not None]
# What it costs to dig. A post stands between four rooms; the rim parts the shape from floor outside.
WALL_COST, POST_COST, RIM_COST = 1, 3, 50


def _holding(maze: Maze, tiles: list[int]) -> Mask:
    return np.isin(np.arange(len(TILES)), tiles)[maze.ringed]


def region_shape(maze: Maze, region: Region) -> Mask:
    shape = np.zeros(maze.ringed.shape, bool)
    shape[region.slices] = True
    return shape


def floor_shape(maze: Maze, cell: Cell) -> Mask:
    """The patch of floor around a cell. It ends where it narrows to one cell, so a corridor is an opening."""
    floor = _holding(maze, [OPEN, *ITEMS])
    squares = np.pad(floor[:-1, :-1] & floor[1:, :-1] & floor[:-1, 1:] & floor[1:, 1:], 1)
    wide = squares[:-1, :-1] | squares[1:, :-1] | squares[:-1, 1:] | squares[1:, 1:]
    if not wide[cell]:
        raise Problem(tr("Choose a patch of floor that is at least two cells wide."))
    return patch_at(wide, cell)


def generate_inside(maze: Maze, shape: Mask, style: str, seed: int, loops: float = 0) -> Job[Maze]:
    """`shape` is a mask of `Maze.ringed`. Its openings, ends, crumbs, keys and cat stay, all joined."""
    rng = Random(seed)
    kept, rim, box = yield from in_thread(lambda: _plan(maze, shape, rng))
    carved = yield from generate(box.rows, box.cols, style, seed, loops)

    def fit() -> Maze:
        floor = np.zeros_like(shape)
        floor[box.slices] = carved.matrix == OPEN
        floor = floor & shape & ~rim | kept
        costs = np.full(shape.shape, WALL_COST, np.uint8)
        costs[1 - box.top % 2 :: 2, 1 - box.left % 2 :: 2] = POST_COST
        costs[rim] = RIM_COST
        _join_up(floor, shape, costs.ravel(), rng)
        tiles = np.where(floor, np.uint8(OPEN), np.uint8(WALL))
        return Maze.of(np.where(shape & ~_holding(maze, ITEMS), tiles, maze.ringed)[1:-1, 1:-1], *maze.ends)

    return (yield from in_thread(fit))


def _plan(maze: Maze, shape: Mask, rng: Random) -> tuple[Mask, Mask, Region]:
    """The cells that must stay open, those that should be walled, and the box in which to generate."""
    walkable = maze.ringed != WALL
    kept = _openings(maze, shape & walkable, walkable & ~shape, rng) | _holding(maze, ITEMS)
    kept.flat[[maze.start, maze.exit]] = True
    kept &= shape
    rim = shape & beside(walkable & ~shape) & ~kept
    inner = shape & ~rim

    def rooms(corner: tuple[int, int]) -> int:
        lattice = np.s_[corner[0] :: 2, corner[1] :: 2]
        return int(np.count_nonzero(inner[lattice]) - np.count_nonzero(rim[lattice]))

    top, left = max([(1, 1), (1, 0), (0, 1), (0, 0)], key=rooms)
    rows, cols = (2 * np.flatnonzero(inner[top::2, left::2].any(axis)) for axis in (1, 0))
    if len(rows) * len(cols) < 2:
        raise Problem(tr("There is too little room for a maze there."))
    first, last = (Cell(top + int(rows[end]), left + int(cols[end])) for end in (0, -1))
    return kept, rim, Region.between(first, last)


def _openings(maze: Maze, inside: Mask, outside: Mask, rng: Random) -> Mask:
    """One cell of the floor inside for each stretch of floor that it meets outside, and for each gate."""
    gates = _holding(maze, GATES) & outside
    stretches = label_patches(outside & beside(inside) & ~gates).ravel()
    thresholds = np.flatnonzero(stretches).tolist()
    rng.shuffle(thresholds)
    openings = beside(gates) & inside
    for threshold in {stretches[cell]: cell for cell in thresholds}.values():
        neighbours = (threshold + offset for offset in maze.offsets[:4])
        openings.flat[[cell for cell in neighbours if inside.flat[cell]]] = True
    return openings


def _join_up(floor: Mask, shape: Mask, costs: Grid, rng: Random) -> None:
    """Dig the cheapest tunnels that make one patch of the floor: Kruskal's algorithm, on its patches."""
    width = shape.shape[1]
    owner = label_patches(floor).ravel()
    came_from, spent = _spread(owner, shape.ravel(), costs, width)
    tunnels = []
    for step in (1, width):
        here, there = owner[:-step], owner[step:]
        meeting = np.flatnonzero((here != there) & (here > 0) & (there > 0))
        tunnels.append(np.stack([meeting, meeting + step], axis=1))
    pairs = np.concatenate(tunnels)
    pairs = pairs[np.random.default_rng(rng.getrandbits(32)).permutation(len(pairs))]
    pairs = pairs[np.argsort(spent[pairs].sum(axis=1), kind="stable")]
    owners = np.sort(owner[pairs], axis=1).astype(np.int64)
    _, cheapest = np.unique(owners[:, 0] * len(owner) + owners[:, 1], return_index=True)
    leader = list(range(int(owner.max()) + 1))

    def group_of(cell: int) -> int:
        patch = int(owner[cell])
        while leader[patch] != patch:
            leader[patch] = leader[leader[patch]]  # shorten the chain for next time
            patch = leader[patch]
        return patch

    for pair in pairs[np.sort(cheapest)].tolist():
        one, other = map(group_of, pair)
        if one != other:
            leader[one] = other
            for cell in pair:
                while not floor.flat[cell]:
                    floor.flat[cell], cell = True, came_from[cell]


def _spread(owner: Numbers, shape: Mask, costs: Grid, width: int) -> tuple[Numbers, Numbers]:
    """Give each wall of the shape to the nearest patch. Gives the way back from each, and what that costs."""
    came_from, spent = np.zeros_like(owner), np.zeros_like(owner)
    unowned = shape & (owner == 0)
    frontier = np.flatnonzero(owner)
    while len(frontier):
        reached = []
        for step in (1, width, -1, -width):
            here = frontier[unowned[frontier + step]]
            there = here + step
            owner[there], came_from[there], unowned[there] = owner[here], here, False
            spent[there] = spent[here] + costs[there]
            reached.append(there)
        frontier = np.concatenate(reached)
    return came_from, spent
