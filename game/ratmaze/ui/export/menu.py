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
from ratmaze.ui.dialogs.progress import with_progress

KINDS = {
    "search.png": phrase("The result, as a PNG picture"),
    "search.gif": phrase("The search, as a GIF animation"),
    "step.png": phrase("This step, as a PNG picture"),
    "step.pdf": phrase("This step, as a PDF"),
    "maze.png": phrase("The unsolved maze, as a PNG picture"),
    "maze.pdf": phrase("The unsolved maze, as a PDF"),
    "worksheet": phrase("A worksheet for a class…"),
}

Typed = tuple[str, str, str, str]  # the fields of the worksheet's first form


def offer_export(app: App, cursor: Cursor, document: Document) -> None:
    trace, step, title = cursor.trace, cursor.step, document.name

    async def export(kind: str) -> None:
        if kind == "worksheet":
            await _export_worksheet(app, trace)
            return
        subject, suffix = kind.split(".")
        remark = {"step": tr(" step {step}", step=step), "maze": tr(" unsolved")}.get(subject, "")
        name = f"{Path(file_name(title)).stem}{remark}.{suffix}"
        path = await FileDialog(app, tr("Export"), export_folder(app), name)
        disk.keep_apart(path, document.path)
        await run_export(app, tr("Drawing"), draw(subject, path), path)

    def draw(subject: str, path: Path) -> Job[None]:
        yield from in_thread(partial(import_module, "PIL.Image"))  # which nothing else needs
        from ratmaze.ui.export import handouts, pictures

        jobs: dict[str, Callable[[], Job[None]]] = {
            "search": partial(pictures.export, trace, path, app.theme, app.settings.origin),
            "step": partial(handouts.export_step, trace, step, path, title, app.settings.origin),
            "maze": partial(handouts.export_maze, trace.maze, path, title),
        }
        yield from jobs[subject]()

    options = {kind: tr(label) for kind, label in KINDS.items()}
    app.open(Menu(app, tr("Export"), options, "", lambda kind: app.start(export(kind))))


async def _export_worksheet(app: App, shown: Trace) -> None:
    """Two short forms, since one would not fit a small window, and then the folder's name."""
    typed, error = ("40", "9x9", "", "0"), ""
    seed, paper = random.randrange(SEEDS), PAPERS[0]
    while True:  # until such mazes can be made
        typed, assignment = await _ask_for_mazes(app, shown, typed, error)
        seed, paper = await _ask_for_printing(app, assignment, seed, paper)
        try:
            traces = await with_progress(app, tr("Generating"), choose_mazes(replace(assignment, seed=seed)))
            break
        except Problem as problem:
            error = str(problem)
    # The dialog enters a folder that exists, so what it gives is new and nothing is replaced.
    name = unused(export_folder(app) / tr("Worksheet")).name
    note = tr("Name a new folder for the mazes, worksheet.pdf and key.pdf.")
    folder = await FileDialog(app, tr("Worksheet"), export_folder(app), name, note)

    def write() -> Job[None]:
        files = yield from class_files(traces, seed, paper, app.settings.origin)
        yield from in_thread(partial(write_all, folder, files))

    await run_export(app, tr("Drawing"), write(), folder)


async def _ask_for_mazes(app: App, shown: Trace, typed: Typed, error: str) -> tuple[Typed, Assignment]:
    def parse(count: str, size: str, backtracks: str, no_route: str) -> tuple[Typed, Assignment]:
        wanted = parse_count(count), parse_size(size), parse_backtracks(backtracks), parse_count(no_route)
        assignment = Assignment(*wanted, 0, shown.solver, shown.order, shown.limits)
        return (count, size, backtracks, no_route), assignment

    count, size, backtracks, no_route = typed
    rows = {
        tr("How many mazes"): Suggestion(count, ("10", "30", "40", "60")),
        tr("Rows × columns"): Suggestion(size, ("5x5", "7x7", "9x9", "9x13")),
        tr("Backtracks in each (may be left empty)"): Suggestion(backtracks, ("2-5", "6-10", "11-15")),
        tr("How many have no route"): Suggestion(no_route, ("0", "2", "5")),
    }
    form = Form(app, tr("Worksheet"), rows, parse, go_on=phrase("Go on"))
    form.error = error
    return await form


async def _ask_for_printing(app: App, assignment: Assignment, seed: int, paper: str) -> tuple[int, str]:
    def parse(seed: str, paper: str) -> tuple[int, str]:
        return parse_seed(seed), paper

    rows: dict[str, str | Choice] = {
        tr("Seed"): str(seed),
        tr("Paper"): Choice({name: name for name in PAPERS}, paper),
    }
    note = tr(
        "The rule is the one chosen in Solve: {solver}, {order}. The same seed gives the same mazes.",
        solver=tr(assignment.solver.label),
        order=arrows(assignment.order),
    )
    form = Form(app, tr("Worksheet"), rows, parse, note, phrase("Go on"))
    return await form
