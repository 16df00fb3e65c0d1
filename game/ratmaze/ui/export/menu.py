"""The Export menu: pictures of the search or of the maze, and the forms for a worksheet."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from ratmaze.coursework.worksheets.class_set import Assignment, choose_mazes, parse_backtracks, parse_count
from ratmaze.files import disk
from ratmaze.files.document import Document
from ratmaze.files.names import file_name, unused
from ratmaze.files.worksheet_folder import PAPERS, class_files, write_all
from ratmaze.generators import SEEDS, parse_seed
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.directions import arrows
from ratmaze.maze.grid import parse_size
from ratmaze.search.cursor import Cursor
from ratmaze.search.trace import Trace
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.dialogs.files import FileDialog, export_folder, run_export
from ratmaze.ui.dialogs.form import Choice, Form, Suggestion
from ratmaze.ui.dialogs.progress import run_job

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
        from ratmaze.ui.export import handouts, pictures

        jobs: dict[str, Callable[[], Job[None]]] = {
            "search": partial(pictures.export, trace, path, app.theme, app.settings.origin),
            "step": partial(handouts.export_step, trace, step, path, title, app.settings.origin),
            "maze": partial(handouts.export_maze, trace.maze, path, title),
        }
        yield from jobs[subject]()

    app.open(Menu(app, tr("Export"), {kind: tr(label) for kind, label in KINDS.items()}, "", choose))


class WorksheetForms:
    """Two short forms, since one would not fit a small window, and then the folder's name."""

    def __init__(self, app: App, shown: Trace) -> None:
        self._app, self._shown = app, shown
        self._typed = "40", "9x9", "", "0"
        self._seed, self._paper = str(random.randrange(SEEDS)), PAPERS[0]

    def ask_for_mazes(self, error: str = "") -> None:
        def submit(count: str, size: str, backtracks: str, no_route: str) -> None:
            wanted = parse_count(count), parse_size(size), parse_backtracks(backtracks), parse_count(no_route)
            self._typed = count, size, backtracks, no_route
            shown = self._shown
            self._ask_for_printing(Assignment(*wanted, 0, shown.solver, shown.order, shown.limits))

        count, size, backtracks, no_route = self._typed
        rows = {
            tr("How many mazes"): Suggestion(count, ("10", "30", "40", "60")),
            tr("Rows × columns"): Suggestion(size, ("5x5", "7x7", "9x9", "9x13")),
            tr("Backtracks in each (may be left empty)"): Suggestion(backtracks, ("2-5", "6-10", "11-15")),
            tr("How many have no route"): Suggestion(no_route, ("0", "2", "5")),
        }
        form = Form(self._app, tr("Worksheet"), rows, submit, go_on=phrase("Go on"))
        form.error = error
        self._app.open(form)

    def _ask_for_printing(self, assignment: Assignment) -> None:
        def submit(seed: str, paper: str) -> None:
            job = _mazes_or_problem(replace(assignment, seed=parse_seed(seed)))
            self._seed, self._paper = seed, paper
            run_job(self._app, tr("Generating"), job, self._ask_where)

        rows: dict[str, str | Choice] = {
            tr("Seed"): self._seed,
            tr("Paper"): Choice({paper: paper for paper in PAPERS}, self._paper),
        }
        note = tr(
            "The rule is the one chosen in Solve: {solver}, {order}. The same seed gives the same mazes.",
            solver=tr(assignment.solver.label),
            order=arrows(assignment.order),
        )
        self._app.open(Form(self._app, tr("Worksheet"), rows, submit, note, phrase("Go on")))

    def _ask_where(self, found: list[Trace] | Problem) -> None:
        if isinstance(found, Problem):
            self.ask_for_mazes(str(found))
            return
        # The dialog enters a folder that exists, so what it gives is new and nothing is replaced.
        name = unused(export_folder(self._app) / tr("Worksheet")).name
        note = tr("Name a new folder for the mazes, worksheet.pdf and key.pdf.")
        save = partial(self._save, found)
        self._app.open(FileDialog(self._app, tr("Worksheet"), export_folder(self._app), save, name, note))

    def _save(self, traces: list[Trace], folder: Path) -> None:
        def write() -> Job[None]:
            files = yield from class_files(traces, int(self._seed), self._paper, app.settings.origin)
            yield from in_thread(partial(write_all, folder, files))

        app = self._app
        run_export(app, tr("Drawing"), write(), folder)


def _mazes_or_problem(assignment: Assignment) -> Job[list[Trace] | Problem]:
    try:
        return (yield from choose_mazes(assignment))
    except Problem as problem:
        return problem
