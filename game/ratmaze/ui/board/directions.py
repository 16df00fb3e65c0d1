"""The four actions that stand for directions on a board."""

from collections.abc import Callable
from functools import partial

from ratmaze.maze.directions import Direction
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.layer import Layer

ARROWS = "← ↑ ↓ →"
WAYS = {
    Action.RIGHT: Direction.RIGHT,
    Action.DOWN: Direction.DOWN,
    Action.LEFT: Direction.LEFT,
    Action.UP: Direction.UP,
}


def add_direction_commands(
    layer: Layer,
    label: str,
    press: Callable[[Direction], object],
    release: Callable[[Direction], object] | None = None,
) -> Command:
    """Gives the one row that explains all four. With no `release`, a held direction repeats."""
    explanation = layer.command(label, "", None, gesture=ARROWS)
    for action, way in WAYS.items():
        command = layer.command("", action, partial(press, way), repeats=release is None)
        command.release = partial(release, way) if release else None
    return explanation
