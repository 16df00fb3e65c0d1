"""Saving, and the questions that keep anyone from losing work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ratmaze.files import library
from ratmaze.files.document import Document, check_destination
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.jobs import in_thread
from ratmaze.maze.level import Level
from ratmaze.maze.rules import check_limits
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.late_targets import LateTargets
from ratmaze.ui.session.targets import Targets
from ratmaze.ui.toolkit.commands import Action, Command

Then = Callable[[], object]


def nothing() -> None:
    pass


class Saver:
    """Looks after one document from its opening until it is left."""

    def __init__(self, app: App, document: Document, draft: Draft | None = None) -> None:
        self.app, self.document = app, document
        self.draft = draft or Draft()
        self.times_saved = 0
        self._warned = False
        self.late_targets = LateTargets(app, document, self.draft)
        self.targets = Targets(app, document, self.commit, restored=draft is not None)

    def commit(self, level: Level) -> None:
        """Raises a Problem, and changes nothing, if the level is more than the rules can handle."""
        check_limits(level.maze)
        self.document.history.commit(level)
        self.note_change()

    def note_change(self) -> None:
        if not self.document.edited:
            self.draft.drop()
        elif not self.draft.keep(self.document) and not self._warned:
            self._warned = True
            self.app.say(tr("No draft can be kept in the data folder, so save your work often."))

    def when_safe(self, then: Then) -> None:
        """Go on at once if nothing would be lost; otherwise only after Save or Discard."""
        if not self.document.edited:
            self.late_targets.when_saved(then)
            return
        text = tr("“{name}” has changes that are not saved.", name=self.document.name)
        answers = (
            Command("Save", (Action.CONFIRM, "S"), partial(self.save, then)),
            Command("Discard", ("D",), then),
        )
        self.app.open(Question(self.app, tr("Save your changes?"), text, *answers))

    def save(self, then: Then = nothing) -> None:
        document = self.document
        if document.shipped:
            self._write(then, document.suggested_path())
        elif not (document.path and document.source):
            self.save_as(then)
        else:
            checking = in_thread(document.changed_on_disk)
            run_job(self.app, tr("Save"), checking, partial(self._write_over, then, document.path))

    def _write_over(self, then: Then, path: Path, changed_on_disk: bool) -> None:
        if not changed_on_disk:
            self._write(then, path)
            return
        text = tr("{file} has changed on disk since you opened it.", file=path.name)
        elsewhere = Command("Save as…", (Action.CONFIRM,), partial(self.save_as, then))
        replace = Command("Replace", ("R",), partial(self._write, then, path))
        self.app.open(Question(self.app, tr("Replace the file?"), text, elsewhere, replace))

    def save_as(self, then: Then = nothing) -> None:
        document, note = self.document, ""
        if document.path and not document.source and not document.shipped:
            note = tr(
                "{file} is in another form and is left as it is. Choose a new name.", file=document.path.name
            )
        path = document.suggested_path()
        self.app.open(
            FileDialog(
                self.app,
                tr("Save as"),
                path.parent,
                partial(self._write, then),
                path.name,
                note,
                check_destination,
            )
        )

    def _write(self, then: Then, path: Path) -> None:
        saving = self.document.saving(path, self.document.level)
        run_job(self.app, tr("Save"), saving, lambda _: self._note_saved(then, path))

    def _note_saved(self, then: Then, path: Path) -> None:
        self.times_saved += 1
        self.draft.drop()
        store, own = self.app.store, path.parent == library.own_folder()
        if not own:
            store.note_saved(path)
        store.set("last_level", str(path))
        self.app.say(
            tr("Saved as {file} in My levels.", file=path.name) if own else tr("Saved as {file}.", file=path)
        )
        self.late_targets.begin(self.targets.renewal(), path)
        if then is not nothing:
            self.late_targets.when_saved(then)
