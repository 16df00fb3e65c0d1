"""Commands. One table for each screen feeds its keys, buttons, tooltips and help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from ratmaze.i18n import phrase, tr
from ratmaze.ui.toolkit.actions import Action

Option = TypeVar("Option")
SPOKEN_KEYS = {Action.USE: phrase("Space")}


def always() -> bool:
    return True


@dataclass(eq=False)
class Command:
    label: str  # in English; translated when shown
    keys: tuple[str, ...] = ()  # the actions and shortcuts that run it
    action: Callable[[], object] | None = None  # None for what is only explained, such as a gesture
    enabled: Callable[[], bool] = always
    icon: str = ""
    repeats: bool = False  # while its key is held
    gesture: str = ""  # what to show in place of its first key
    release: Callable[[], object] | None = None  # for what lasts as long as its key is held
    needs_shift: bool = False  # its letter alone is taken for walking

    @property
    def text(self) -> str:
        return tr(self.label)

    @property
    def key_text(self) -> str:
        shown = self.gesture or next(iter(self.keys), "")
        if self.needs_shift:
            return f"Shift+{shown}"
        return tr(shown) if self.gesture or shown in SPOKEN_KEYS else shown

    def run(self) -> None:
        if self.action and self.enabled():
            self.action()


def cycled(options: Iterable[Option], present: Option, by: int = 1) -> Option:
    """The option so many places on, and round again: for a command that goes through a list."""
    listed = list(options)
    return listed[(listed.index(present) + by) % len(listed)]
