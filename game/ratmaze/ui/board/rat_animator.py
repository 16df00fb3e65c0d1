"""A rat's manners: it turns, scurries, bumps into walls, sniffs at dead ends, and is heard on tiles."""

import math

from ratmaze.maze.directions import DIRECTIONS, Direction, Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules, open_ways
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.search.marks import Stride
from ratmaze.ui.board.scene import Pose, Rat

TURNING = 1500  # degrees a second
BUMP, SNIFF = 0.16, 0.55  # seconds


def facing(way: Direction) -> float:
    down, across = way.delta
    return math.degrees(math.atan2(-across, -down))


def still(stride: Stride, coat: str = "grey") -> Rat:
    return Rat(stride, Pose(facing(stride.heading)), coat)


class RatAnimator:
    def __init__(self, maze: Maze, stride: Stride, coat: str = "grey", order: Order = DIRECTIONS) -> None:
        self._maze, self._stride, self._coat = maze, stride, coat
        self._diagonals = [maze.offsets[way] for way in order if way not in DIRECTIONS]
        self._angle = self._wanted = facing(stride.heading)
        self._bumping = self._sniffing = 0.0
        self._scurrying = False

    @property
    def animating(self) -> bool:
        return self._angle != self._wanted or self._bumping > 0 or self._sniffing > 0

    def bump(self, way: Direction) -> None:
        self._wanted, self._bumping = facing(way), BUMP

    def update(self, seconds: float, stride: Stride, calm: bool) -> None:
        """`calm` is for reduced motion: the rat only faces the way it goes."""
        if stride != self._stride:
            self._wanted = facing(stride.heading)
            maze, cell = self._maze, stride.target
            corners = sum(maze.tiles[cell + offset] != WALL for offset in self._diagonals)
            dead_end = len(open_ways(maze, cell)) + corners == 1 and cell != maze.start
            self._sniffing = SNIFF if dead_end and stride.progress == 1 else 0
        self._stride = stride
        turn = (self._wanted - self._angle + 180) % 360 - 180
        if calm or abs(turn) <= TURNING * seconds:
            self._angle = self._wanted
        else:
            self._angle += math.copysign(TURNING * seconds, turn)
        self._bumping = 0 if calm else max(0, self._bumping - seconds)
        self._sniffing = 0 if calm else max(0, self._sniffing - seconds)
        self._scurrying = not calm and stride.progress < 0.5

    @property
    def rat(self) -> Rat:
        sniff = 16 * math.sin(4 * math.pi * self._sniffing / SNIFF)
        lunge = 0.2 * math.sin(math.pi * self._bumping / BUMP)
        return Rat(self._stride, Pose(self._angle + sniff, lunge, self._scurrying), self._coat)


def tile_sound(rules: Rules, before: int, after: int) -> str:
    """The name of the tile that was entered, unless it has nothing left to give."""
    if rules.caught(after):
        return "cat"
    tile = TILES[rules.maze.tiles[rules.states.cell(after)]]
    had, has = (rules.states.situation(state).taken for state in (before, after))
    emptied = tile.is_item and had == has
    return "" if tile is TILES[OPEN] or tile.cat or emptied else tile.name
