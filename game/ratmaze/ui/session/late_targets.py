"""An edited puzzle is saved at once, and its new targets follow it into the file when they are found."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from ratmaze.files import disk
from ratmaze.files.document import Document
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.jobs import Job, Task, in_thread
from ratmaze.maze.level import Level
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.targets import Found


class LateTargets:
    def __init__(self, app: App, document: Document, draft: Draft) -> None:
        self._app, self._document, self._draft = app, document, draft
        self._job: Job[None] | None = None
        self._saved: Level | None = None  # that the job is for

    def begin(self, search: Job[Found] | None, path: Path) -> None:
        self._give_up()
        if search:
            self._saved, self._job = (
                self._document.level,
                _find_and_save(search, self._document, path, self._draft),
            )

    def work(self) -> None:
        if job := self._take_job():
            self._app.frame_budget.work_on(task := Task(job))
            self._job = None if task.done else job

    def when_saved(self, then: Callable[[], object]) -> None:
        """If the wait is cancelled, the file keeps its old targets, which are checked when it is played."""
        if job := self._take_job():
            run_job(self._app, tr("Finding the targets"), job, lambda _: then())
        else:
            then()

    def _take_job(self) -> Job[None] | None:
        if self._saved is not self._document.level:  # a further edit has made the search useless
            self._give_up()
        job, self._job = self._job, None
        return job

    def _give_up(self) -> None:
        if self._job:
            self._job.close()
        self._job = self._saved = None


def _find_and_save(search: Job[Found], document: Document, path: Path, draft: Draft) -> Job[None]:
    """Nobody is asked, so it stops at any sign that another program has written the file."""
    found = yield from search
    with disk.explained(path), closing(document.saving(path, found.level)) as job:
        seen, saving = disk.stamp(path), Task(job)
        if (yield from in_thread(document.changed_on_disk)):
            return
        while disk.stamp(path) == seen and saving.advance():
            yield None
    if saving.done:
        draft.drop()
