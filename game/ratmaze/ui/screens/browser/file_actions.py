"""Asking before one of the person's levels is renamed or deleted."""

from collections.abc import Callable
from pathlib import Path

from ratmaze.files import housekeeping, library
from ratmaze.i18n import tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.toolkit.commands import Command

FileAction = Callable[[App, Path, str, Callable[[Path], object]], None]
"""Takes a level's file and name, and what to tell of the file's place afterwards."""


def ask_to_rename(app: App, path: Path, name: str, then: Callable[[Path], object]) -> None:
    def rename(new_name: str) -> None:
        renamed = housekeeping.rename(path, new_name)
        if renamed.parent != library.own_folder():
            app.store.note_saved(renamed)
        then(renamed)

    app.open(Form(app, tr("Rename"), {tr("New name"): name}, rename))


def ask_to_delete(app: App, path: Path, name: str, then: Callable[[Path], object]) -> None:
    def delete() -> None:
        housekeeping.delete(path)
        then(path)

    text = tr("The file {file} will be gone for good.", file=path)
    app.open(Question(app, tr("Delete “{name}”?", name=name), text, Command("Delete", ("D",), delete)))
