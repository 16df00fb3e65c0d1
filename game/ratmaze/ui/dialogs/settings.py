"""The settings dialog. Each change takes effect at once."""

from functools import partial

from pygame import FRect

from ratmaze.files.disk import data_folder
from ratmaze.files.file_manager import show_folder
from ratmaze.files.store.settings import CHOICES
from ratmaze.i18n import LANGUAGES, phrase, set_language, tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layout import cut_right, cut_top

OFF_ON = (phrase("Off"), phrase("On"))
ROWS = {
    "language": (phrase("Language"), (phrase("System"), *LANGUAGES.values())),
    "theme": (phrase("Theme"), (phrase("Dark"), phrase("Light, high contrast"))),
    "text_size": (phrase("Text size"), (phrase("Normal"), phrase("Large"), phrase("Larger"))),
    "volume": (phrase("Volume"), tuple(map(str, CHOICES["volume"]))),
    "music_volume": (phrase("Music volume"), tuple(map(str, CHOICES["music_volume"]))),
    "reduced_motion": (phrase("Reduced motion"), OFF_ON),
    "wasd": (phrase("W, A, S and D walk"), OFF_ON),
    "follow_corridors": (phrase("Rat follows a corridor's bends"), OFF_ON),
    "foresee_cat": (phrase("Show where the cat would go"), OFF_ON),
    "origin": (phrase("Count rows and columns from"), ("1", "0")),
    "start_paused": (phrase("Solve starts paused"), OFF_ON),
}
ROW = 40


class SettingsDialog(Dialog):
    width = 620

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Settings"), phrase("Close"))
        self.button(phrase("Open the data folder"), "", self._show_data)

    def _show_data(self) -> None:
        """It is named too, since a desktop may have no file manager and not say so."""
        folder = show_folder(data_folder())
        self.close()
        self.app.say(tr("The data folder is {folder}.", folder=folder))

    def _choose(self, name: str, values: tuple[object, ...], number: int) -> None:
        self.app.store.set(name, values[number])
        set_language(self.app.settings.language)
        self.title = tr("Settings")
        if name in ("volume", "music_volume") and values[number]:
            self.app.store.set("muted", False)
        if name == "volume":
            self.app.sounds.play("finish")

    def body_height(self, canvas: Canvas, width: float) -> float:
        return ROW * len(ROWS)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        height = body.h / len(ROWS)  # less than ROW in a small window
        for name, (label, options) in ROWS.items():
            row, values = cut_top(body, height - 8, 8), CHOICES.get(name, (False, True))
            chosen = values.index(getattr(self.app.settings, name))
            labels = [tr(option) for option in options]
            widgets.chips(
                canvas, cut_right(row, 340, 8), name, labels, chosen, partial(self._choose, name, values)
            )
            canvas.text(tr(label), row.midleft, room=row.w)
