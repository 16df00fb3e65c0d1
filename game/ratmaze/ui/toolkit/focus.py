"""Moving the keyboard's focus among hotspots."""

from collections.abc import Hashable

from pygame import Vector2

from ratmaze.ui.toolkit.actions import Action
from ratmaze.ui.toolkit.canvas import Hotspot
from ratmaze.ui.toolkit.commands import cycled

HEADINGS: dict[str, tuple[int, int]] = {
    Action.RIGHT: (1, 0),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.UP: (0, -1),
}


def next_in_order(spots: list[Hotspot], focus: Hashable, backwards: bool) -> Hashable:
    # A command can show twice, as a tab and as a hint, and must not make a loop.
    names = list(dict.fromkeys(spot.name for spot in spots))[:: -1 if backwards else 1]
    if not names:
        return None
    return cycled(names, focus) if focus in names else names[0]


def next_towards(spots: list[Hotspot], focus: Hashable, way: str) -> Hashable:
    """The nearest hotspot that way, where straying sideways costs more than going far."""
    here = next((spot for spot in spots if spot.name == focus), None)
    if here is None:
        return next_in_order(spots, None, backwards=False)
    heading = Vector2(HEADINGS[way])
    sideways_cost = 0.1 if way in (Action.UP, Action.DOWN) else 20  # rows are never skipped or left

    def cost(spot: Hotspot) -> float:
        offset = Vector2(spot.rect.center) - here.rect.center
        ahead = offset.dot(heading)
        return ahead + sideways_cost * abs(offset.cross(heading)) if ahead > 4 else float("inf")

    return min([here, *spots], key=cost).name
