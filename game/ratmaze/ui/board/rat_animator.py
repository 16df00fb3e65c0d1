"""A rat's manners: it turns, scurries, flinches at walls, sniffs about, and is heard on tiles."""

import math

from ratmaze.maze.directions import DIRECTIONS, Direction, Order
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules, open_ways
from ratmaze.maze.tiles import OPEN, TILES, WALL
from ratmaze.search.marks import Stride
from ratmaze.ui.board.scene import Pose, Rat
from ratmaze.ui.toolkit.loop import BEATS_PER_SECOND, RESTS_AFTER

TURNING = 1500  # degrees a second
BUMP, SNIFF = 0.3, 0.55  # seconds
IMPACT = 0.8  # of a bump is left when the nose meets the wall

# An idle rat sniffs in a few poses, each (degrees, cells forward), so that few frames need drawing.
IDLE_POSES = (
    (10, 0.03),
    (15, 0.07),
    (15, 0.02),
    (15, 0.07),
    (0, 0.02),
    (-15, 0.07),
    (-15, 0.02),
    (-10, 0.05),
)
SNIFFS_EVERY = 4  # seconds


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
        self._idle, self._idle_pose, self._stirred = 0.0, (0, 0.0), False

    @property
    def animating(self) -> bool:
        return self._angle != self._wanted or self._bumping > 0 or self._sniffing > 0 or self._stirred

    def bump(self, way: Direction) -> None:
        self._wanted, self._bumping, self._idle = facing(way), BUMP, 0

    def wait(self, seconds: float, calm: bool) -> None:
        """For a rat that waits for its player: now and then it sniffs, until it settles down."""
        self._idle += seconds
        pose = int(self._idle % SNIFFS_EVERY * BEATS_PER_SECOND)
        sniffs = not calm and SNIFFS_EVERY <= self._idle < RESTS_AFTER and pose < len(IDLE_POSES)
        before, self._idle_pose = self._idle_pose, IDLE_POSES[pose] if sniffs else (0, 0)
        self._stirred = self._idle_pose != before

    def update(self, seconds: float, stride: Stride, calm: bool) -> None:
        """`calm` is for reduced motion: the rat only faces the way it goes."""
        if stride != self._stride:
            self._wanted, self._bumping, self._idle = facing(stride.heading), 0, 0
            maze, cell = self._maze, stride.target
            corners = sum(maze.tiles[cell + offset] != WALL for offset in self._diagonals)
            dead_end = len(open_ways(maze, cell)) + corners == 1 and cell not in (maze.start, maze.exit)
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
        left, (turn, stretch) = self._bumping / BUMP, self._idle_pose
        flinching = 0 < left <= IMPACT
        lunge = -0.14 * math.sin(math.pi * left / IMPACT) if left <= IMPACT else 0.7 * (1 - left)
        pose = Pose(self._angle + sniff + turn, lunge + stretch, self._scurrying, flinching)
        return Rat(self._stride, pose, self._coat)


def tile_sound(rules: Rules, before: int, after: int) -> str:
    """The name of the tile that was entered, unless it has nothing left to give."""
    if rules.caught(after):
        return "cat"
    tile = TILES[rules.maze.tiles[rules.states.cell(after)]]
    had, has = (rules.states.situation(state).taken for state in (before, after))
    emptied = tile.is_item and had == has
    return "" if tile is TILES[OPEN] or tile.cat or emptied else tile.name
