"""Undo and redo, for any screen with a history."""

from collections.abc import Callable
from functools import partial

from ratmaze.editing.history import History
from ratmaze.ui.toolkit.commands import Command
from ratmaze.ui.toolkit.layer import Layer


def add_undo_commands(screen: Layer, history: History, then: Callable[[], object]) -> tuple[Command, Command]:
    def travel(move: Callable[[], None]) -> None:
        move()
        then()

    undo, redo = partial(travel, history.undo), partial(travel, history.redo)
    return (
        screen.command("Undo", "Ctrl+Z", undo, lambda: history.can_undo, repeats=True),
        screen.command("Redo", ("Ctrl+Y", "Ctrl+Shift+Z"), redo, lambda: history.can_redo, repeats=True),
    )
