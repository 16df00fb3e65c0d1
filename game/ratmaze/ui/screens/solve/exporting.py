"""Saving a search as a picture, from the window."""

from pathlib import Path

from ratmaze.files import disk
from ratmaze.i18n import tr
from ratmaze.search.cursor import Cursor
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.dialogs.files import FileDialog, documents_folder
from ratmaze.ui.dialogs.progress import run_job


def offer_export(app: App, cursor: Cursor, title: str) -> None:
    def ask_where(suffix: str) -> None:
        name = Path(disk.file_name(title)).stem + suffix
        app.open(FileDialog(app, tr("Export"), documents_folder(), write, name))

    def write(path: Path) -> None:
        from ratmaze.ui.screens.solve.pictures import export  # it brings in Pillow, which nothing else needs

        job = export(cursor.trace, path, app.theme, app.settings.origin)
        run_job(app, tr("Drawing"), job, lambda _: app.say(tr("Saved as {file}.", file=path)))

    kinds = {".png": tr("The result, as a PNG picture"), ".gif": tr("The search, as a GIF animation")}
    app.open(Menu(app, tr("Export"), kinds, "", ask_where))
