"""Where what is exported goes, and telling the person that it is there."""

import os
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path

from ratmaze.files.file_manager import show_folder
from ratmaze.i18n import tr
from ratmaze.jobs import Job
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.toolkit.commands import Command


def export_folder(app: App) -> Path:
    """The one last used in this game, or else the person's documents."""
    folders = filter(None, (app.last_export_folder, user_documents_path()))
    return next(filter(os.path.isdir, folders), Path.home())


def run_export(app: App, title: str, job: Job[None], path: Path) -> None:
    def done(_: None) -> None:
        app.last_export_folder = path.parent
        show = Command("Open the folder", action=partial(show_folder, path if path.is_dir() else path.parent))
        app.say(tr("Saved as {file}.", file=path), show)

    run_job(app, title, job, done)
