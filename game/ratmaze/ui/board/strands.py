"""A trail that may run twice along a corridor, drawn in the order in which it was laid.

Each straight stretch takes a lane that no earlier one uses there, so all of them show, the newest on top.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, groupby, pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from ratmaze.maze.grid import Maze
from ratmaze.ui.board import tile_art
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Trail, position
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.theme import mix

LANES = (0, 0.2, -0.2, 0.38, -0.38)  # cells from the corridor's middle
THINNER = 0.75  # than a lone trail, so that several fit side by side
TWISTS = 3  # of the yarn, in a cell


class Stretch(NamedTuple):
    first: int  # cells
    last: int
    shift: Vector2  # to its lane, in cells across and down


def draw_strands(surface: Surface, view: View, maze: Maze, trails: Sequence[Trail], palette: Palette) -> None:
    used: defaultdict[frozenset[int], set[int]] = defaultdict(set)
    for trail in trails:
        stretches = list(_stretches(trail.cells or (), used))
        width = THINNER * view.cell / 100
        coats = [(tile_art.CASING, trail.style.width + 7), *tile_art.strokes(trail.style, palette)]
        sheen = (
            mix(trail.style.colour(palette), "#ffffff", 0.5) if palette.world and trail.style.tints else ""
        )
        points = [Vector2(view.centre_of(y, x)) for x, y in _corners(maze, stretches, trail)]
        for place, (start, end) in enumerate(pairwise(points)):
            for colour, thickness in coats:
                _stroke(surface, colour, start, end, thickness * width)
                if place and colour != tile_art.CASING:  # the casing has cut into the stretch before
                    before = start.move_towards(points[place - 1], coats[0][1] * width)
                    _stroke(surface, colour, before, start, thickness * width, round_start=False)
            length = start.distance_to(end)
            for twist in range(int(TWISTS * length / view.cell) if sheen else 0):
                far = (twist + 0.4) * view.cell / TWISTS
                dash = start.move_towards(end, far), start.move_towards(end, far + 0.09 * view.cell)
                pygame.draw.line(surface, sheen, *dash, max(1, round(4 * width)))


def _stretches(cells: Sequence[int], used: defaultdict[frozenset[int], set[int]]) -> Iterator[Stretch]:
    """`used` has the lanes that are taken between each two cells."""
    for offset, same in groupby(pairwise(cells), lambda move: move[1] - move[0]):
        moves = list(same)
        taken = [used[frozenset(move)] for move in moves]
        lane = next(lane for lane in count() if not any(lane in lanes for lanes in taken))
        for lanes in taken:
            lanes.add(lane)
        aside = LANES[lane % len(LANES)]
        yield Stretch(moves[0][0], moves[-1][1], Vector2(0, aside) if abs(offset) == 1 else Vector2(aside, 0))


def _corners(maze: Maze, stretches: list[Stretch], trail: Trail) -> Iterator[Vector2]:
    def middle(cell: int) -> Vector2:
        return Vector2(maze.cell(cell)[::-1])

    if stretches:
        yield middle(stretches[0].first) + stretches[0].shift
    for one, other in pairwise(stretches):
        if (one.last - one.first < 0) != (other.last - other.first < 0) and _is_level(maze, one) == _is_level(
            maze, other
        ):
            yield from (middle(one.last) + one.shift, middle(one.last) + other.shift)  # it turns right round
        else:
            yield middle(one.last) + one.shift + other.shift
    if stretches:
        is_under_way = trail.tip and not trail.tip.winding_back
        end = (
            Vector2(position(maze, trail.tip)[::-1])
            if trail.tip and is_under_way
            else middle(stretches[-1].last)
        )
        yield end + stretches[-1].shift


def _is_level(maze: Maze, stretch: Stretch) -> bool:
    return maze.cell(stretch.first).row == maze.cell(stretch.last).row


def _stroke(
    surface: Surface, colour: str, start: Vector2, end: Vector2, width: float, round_start: bool = True
) -> None:
    """Level or upright, with round ends."""
    radius = max(1, round(width / 2))
    (left, right), (top, bottom) = (sorted(map(round, pair)) for pair in zip(start, end, strict=True))
    is_level = right - left > bottom - top
    body = pygame.Rect(left, top, right - left, bottom - top).inflate(
        2 * radius * (not is_level), 2 * radius * is_level
    )
    pygame.draw.rect(surface, colour, body)
    for x, y in (start, end)[not round_start :]:
        surface.blit(art.ring(radius, colour), (round(x) - radius, round(y) - radius))
