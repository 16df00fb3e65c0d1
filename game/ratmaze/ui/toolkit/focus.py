"""Moving the keyboard's focus among hotspots."""

from collections.abc import Hashable

from pygame import Vector2

from ratmaze.maze.directions import Direction
from ratmaze.ui.toolkit.canvas import Hotspot


def next_in_order(spots: list[Hotspot], focus: Hashable, backwards: bool) -> Hashable:
    # A command can show twice, as a tab and as a hint, and must not make a loop.
    names = list(dict.fromkeys(spot.name for spot in spots))[:: -1 if backwards else 1]
    if not names:
        return None
    return names[(names.index(focus) + 1) % len(names)] if focus in names else names[0]


def next_towards(spots: list[Hotspot], focus: Hashable, way: Direction) -> Hashable:
    """The nearest hotspot that way, where straying sideways costs more than going far."""
    here = next((spot for spot in spots if spot.name == focus), None)
    if here is None:
        return next_in_order(spots, None, backwards=False)
    heading = Vector2(way.delta[::-1])
    sideways_cost = 0.1 if way in (Direction.UP, Direction.DOWN) else 20  # rows are never skipped or left

    def cost(spot: Hotspot) -> float:
        offset = Vector2(spot.rect.center) - here.rect.center
        ahead = offset.dot(heading)
        return ahead + sideways_cost * abs(offset.cross(heading)) if ahead > 4 else float("inf")

    return min([here, *spots], key=cost).name
