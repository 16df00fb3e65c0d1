"""Doing a job in the foreground, behind a progress bar that can be cancelled."""

from collections.abc import Callable
from typing import Generic

from pygame import FRect

from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, Result, Task, in_thread
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Prompt
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layout import cut_top

UNSEEN_FOR = 0.2  # seconds


async def with_progress(app: App, title: str, job: Job[Result]) -> Result:
    """Gives the job's result, or raises its Problem. A quick job opens no dialog."""
    task = Task(job)
    app.frame_budget.renew()
    app.frame_budget.work_on(task)
    if not task.done and (problem := await Progress(app, title, task)):
        raise problem
    return task.answer


async def while_reading(app: App, read: Callable[[], Result]) -> Result:
    """Make a call that may be slow in a thread, behind a progress bar."""
    return await with_progress(app, tr("Reading"), in_thread(read))


class Progress(Prompt[Problem | None], Generic[Result]):
    """Works on a job while the window stays alive. It shows itself only if the job takes a moment."""

    def __init__(self, app: App, title: str, task: Task[Result]) -> None:
        super().__init__(app, title)
        self._task = task
        self._age = 0.0

    @property
    def animating(self) -> bool:
        return True

    @property
    def defers_events(self) -> bool:
        return self._age <= UNSEEN_FOR

    def close(self) -> None:
        self._task.cancel()
        super().close()

    def update(self, seconds: float) -> None:
        self._age += seconds
        try:
            self.app.frame_budget.work_on(self._task)
        except Problem as problem:
            self.answer(problem)
        else:
            if self._task.done:
                self.answer(None)

    def draw(self, canvas: Canvas) -> None:
        if self._age > UNSEEN_FOR:
            super().draw(canvas)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return 20

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        share = self._task.share or self._age / (self._age + 2)  # creeps on where a job cannot tell
        widgets.meter(canvas, cut_top(body, 10), share, canvas.theme.accent)
