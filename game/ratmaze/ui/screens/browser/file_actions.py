"""Asking before one of the person's levels is renamed or deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ratmaze.files import file_manager, folders, library
from ratmaze.i18n import tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.dialogs.form import Form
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

    confirm_deletion(app, path, name, tr("This deletes the file {file}.", file=path), delete, then)


def confirm_deletion(
    app: App, path: Path, name: str, what: str, delete: Callable[[bool], None], then: Callable[[Path], object]
) -> None:
    """`delete` is told whether it is for good, which it is only after a question that says so."""

    def ask(text: str, *answers: Command) -> None:
        app.open(Question(app, tr("Delete “{name}”?", name=name), text, *answers))

    def run(for_good: bool) -> None:
        try:
            delete(for_good)
        except file_manager.NoTrash as cause:
            # This takes the key and the place of Delete, so that pressing that twice destroys nothing.
            again = Command("Try again", ("D",), partial(run, False))
            warning = tr("The trash cannot be used. If you delete without it, that cannot be undone.")
            ask(f"{cause} {warning} {what}", again, destroy)
        finally:
            then(path)

    to_trash = Command("Delete", ("D",), partial(run, False))
    destroy = Command("Delete for good", ("G",), partial(run, True))
    if path.is_symlink():
        ask(tr("{path} is a link. Only the link is deleted, not what it leads to.", path=path), to_trash)
    elif file_manager.has_trash(path):
        ask(f"{what} {tr('What is deleted goes to the trash.')}", to_trash)
    else:
        ask(f"{what} {tr('This drive has no trash, so it cannot be undone.')}", destroy)
