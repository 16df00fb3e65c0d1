"""The dialogs in which the person's own levels and packs are described, renamed and deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from ratmaze.files import file_manager, folders, library
from ratmaze.files.document import open_document
from ratmaze.files.folders import Folder
from ratmaze.files.names import some_names
from ratmaze.i18n import tr
from ratmaze.maze.level import world_labels
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import BUTTON_HEIGHT, Question
from ratmaze.ui.dialogs.form import Choice, Form
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Command

FileAction = Callable[[App, Path, str, Callable[[Path], object]], None]
"""Takes a level's file and name, and what to tell of the file's place afterwards."""


def ask_to_rename(app: App, path: Path, name: str, then: Callable[[Path], object]) -> None:
    def rename(new_name: str) -> None:
        renamed = folders.rename_level(path, new_name)
        if renamed.parent != library.own_folder():
            app.store.note_saved(renamed)
        then(renamed)

    app.open(Form(app, tr("Rename"), {tr("New name"): name}, rename))


def ask_to_delete(app: App, path: Path, name: str, then: Callable[[Path], object]) -> None:
    def delete(for_good: bool) -> None:
        (file_manager.destroy if for_good else file_manager.move_to_trash)([path])

    app.start(
        _confirm_deletion(app, path, name, tr("This deletes the file {file}.", file=path), delete, then)
    )


async def _confirm_deletion(
    app: App, path: Path, name: str, what: str, delete: Callable[[bool], None], then: Callable[[Path], object]
) -> None:
    """`delete` is told whether it is for good, which it is only after a question that says so."""
    to_trash, destroy = Command("Delete", ("D",)), Command("Delete for good", ("G",))
    if path.is_symlink():
        text = tr("{path} is a link. Only the link is deleted, not what it leads to.", path=path)
        answers = [to_trash]
    elif file_manager.has_trash(path):
        text, answers = f"{what} {tr('What is deleted goes to the trash.')}", [to_trash]
    else:
        text, answers = f"{what} {tr('This drive has no trash, so it cannot be undone.')}", [destroy]
    while True:
        answer = await Question(app, tr("Delete “{name}”?", name=name), text, *answers)
        try:
            delete(answer is destroy)
            return
        except file_manager.NoTrash as cause:
            warning = tr("The trash cannot be used. If you delete without it, that cannot be undone.")
            # Try again takes the key and the place of Delete, so that pressing that twice destroys nothing.
            text, answers = f"{cause} {warning} {what}", [Command("Try again", ("D",)), destroy]
        finally:
            then(path)


class DetailsForm(Form[None]):
    """A level's note, author, world and fog."""

    def __init__(self, app: App, path: Path, name: str, then: Callable[[Path], object]) -> None:
        level = open_document(path).level
        self._path, self._then, self.fog = path, then, level.fog
        self._before = {key: level.text(key) for key in ("note", "author")}
        self._before |= {"world": level.world, "fog": "yes" * level.fog}
        rows: dict[str, str | Choice] = {
            tr("A note, shown above the board"): level.text("note"),
            tr("Author"): level.text("author"),
            tr("Choose a world"): Choice(world_labels(), level.world),
        }
        super().__init__(app, name, rows, self._save)

    def _save(self, note: str, author: str, world: str) -> None:
        """What is not changed keeps its translation."""
        given = {"note": note, "author": author, "world": world, "fog": "yes" * self.fog}
        if changed := {key: text for key, text in given.items() if text != self._before[key]}:
            folders.set_headers(self._path, **changed)
        self._then(self._path)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        place = FRect(body.x, body.bottom + 14, 134, BUTTON_HEIGHT)  # beside the buttons, to save height
        super().draw_body(canvas, body)
        label = tr("Fog: on") if self.fog else tr("Fog: off")
        widgets.chip(canvas, place, label, self.fog, "fog", partial(setattr, self, "fog", not self.fog))


def ask_for_details(app: App, path: Path, name: str, then: Callable[[Path], object]) -> None:
    app.open(DetailsForm(app, path, name, then))


async def ask_to_rename_pack(app: App, folder: Folder, then: Callable[[Path], object]) -> None:
    rows = {tr("The pack's name"): folder.name}
    renamed = await Form(app, tr("Rename"), rows, folder.rename)
    then(renamed.path)


async def ask_to_delete_pack(app: App, folder: Folder, then: Callable[[Path], object]) -> None:
    levels = await with_progress(app, tr("Reading"), folder.opened())
    what = tr("This deletes the levels in {folder}: {count} in all.", folder=folder.path, count=len(levels))
    if others := folder.others(levels):
        what += " " + tr("The folder stays, with {files}.", files=some_names(others))
    await _confirm_deletion(app, folder.path, folder.name, what, partial(folder.delete, list(levels)), then)
