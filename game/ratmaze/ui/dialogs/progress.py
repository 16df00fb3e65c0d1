"""Doing a job in the foreground, behind a progress bar that can be cancelled."""

from collections.abc import Callable
from typing import Generic

from pygame import FRect

from ratmaze.jobs import Job, Result, Task
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Dialog
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.layout import cut_top

UNSEEN_FOR = 0.2  # seconds


class Progress(Dialog, Generic[Result]):
    """Works on a job while the window stays alive. It shows itself only if the job takes a moment."""

    def __init__(self, app: App, title: str, task: Task[Result], then: Callable[[Result], object]) -> None:
        super().__init__(app, title)
        self._task, self._then = task, then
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
        finally:
            if self._task.done:
                self.close()
        if self._task.done:
            self._then(self._task.answer)

    def draw(self, canvas: Canvas) -> None:
        if self._age > UNSEEN_FOR:
            super().draw(canvas)

    def body_height(self, canvas: Canvas, width: float) -> float:
        return 20

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        share = self._task.share or self._age / (self._age + 2)  # creeps on where a job cannot tell
        widgets.meter(canvas, cut_top(body, 10), share, canvas.theme.accent)


def run_job(app: App, title: str, job: Job[Result], then: Callable[[Result], object]) -> None:
    """Call `then` with the result: at once if the job is quick, and never if it is cancelled."""
    task = Task(job)
    app.frame_budget.renew()
    app.frame_budget.work_on(task)
    if task.done:
        then(task.answer)
    else:
        app.open(Progress(app, title, task, then))
