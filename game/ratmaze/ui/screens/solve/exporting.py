"""Solve's Export menu: pictures of the search or of the maze, and a worksheet."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from ratmaze.files import disk
from ratmaze.files.document import Document
from ratmaze.files.names import file_name
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.search.cursor import Cursor
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.dialogs.exports import export_folder, run_export
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.screens.solve.worksheet_forms import WorksheetForms

KINDS = {
    "search.png": phrase("The result, as a PNG picture"),
    "search.gif": phrase("The search, as a GIF animation"),
    "step.png": phrase("This step, as a PNG picture"),
    "step.pdf": phrase("This step, as a PDF"),
    "maze.png": phrase("The unsolved maze, as a PNG picture"),
    "maze.pdf": phrase("The unsolved maze, as a PDF"),
    "worksheet": phrase("A worksheet for a class…"),
}


def offer_export(app: App, cursor: Cursor, document: Document) -> None:
    trace, step, title = cursor.trace, cursor.step, document.name

    def choose(kind: str) -> None:
        if kind == "worksheet":
            WorksheetForms(app, trace).ask_for_mazes()
            return
        subject, suffix = kind.split(".")
        remark = {"step": tr(" step {step}", step=step), "maze": tr(" unsolved")}.get(subject, "")
        name = f"{Path(file_name(title)).stem}{remark}.{suffix}"
        app.open(FileDialog(app, tr("Export"), export_folder(app), partial(write, subject), name))

    def write(subject: str, path: Path) -> None:
        disk.keep_apart(path, document.path)
        run_export(app, tr("Drawing"), draw(subject, path), path)

    def draw(subject: str, path: Path) -> Job[None]:
        yield from in_thread(partial(import_module, "PIL.Image"))  # which nothing else needs
        from ratmaze.ui.screens.solve import handouts, pictures

        jobs: dict[str, Callable[[], Job[None]]] = {
            "search": partial(pictures.export, trace, path, app.theme, app.settings.origin),
            "step": partial(handouts.export_step, trace, step, path, title, app.settings.origin),
            "maze": partial(handouts.export_maze, trace.maze, path, title),
        }
        yield from jobs[subject]()

    app.open(Menu(app, tr("Export"), {kind: tr(label) for kind, label in KINDS.items()}, "", choose))
