"""What every screen and dialog is given: the toolkit's loop, with the game's records and settings."""

from collections.abc import Callable
from pathlib import Path

from ratmaze.files.store import Store
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.loop import Loop


class App(Loop):
    def __init__(self, store: Store, everywhere: Layer, report: Callable[[str], object]) -> None:
        super().__init__(store.settings, everywhere, report)
        self.store, self.settings = store, store.settings
        self.last_export_folder: Path | None = None

    def toggle_full_screen(self) -> None:
        self.remember_size()
        self.display.toggle_full_screen()

    def remember_size(self) -> None:
        if not self.display.full_screen:
            self.store.set("window_width", round(self.display.surface.width / self.display.density))
            self.store.set("window_height", round(self.display.surface.height / self.display.density))
