"""Pictures to print or project, as PNG or PDF: one step of a search, or the maze unsolved."""

from functools import partial
from pathlib import Path

from PIL import Image

from ratmaze.files.disk import writing
from ratmaze.i18n import Problem, one_line, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Maze
from ratmaze.search.trace import Trace
from ratmaze.ui.screens.solve.pictures import encode
from ratmaze.ui.screens.solve.step_picture import draw_step
from ratmaze.ui.screens.solve.unsolved_picture import draw_unsolved

LONGEST_PRINTED = 300  # cells a side, each then 0.6 mm wide


def export_step(trace: Trace, step: int, path: Path, title: str, origin: int) -> Job[None]:
    yield from _save(draw_step(trace, step, origin), path, title)


def export_maze(maze: Maze, path: Path, title: str) -> Job[None]:
    if path.suffix.lower() == ".pdf" and max(maze.rows, maze.cols) > LONGEST_PRINTED:
        raise Problem(
            tr(
                "A page holds at most {most} cells a side. Export a PNG picture instead.",
                most=LONGEST_PRINTED,
            )
        )
    yield from _save(draw_unsolved(maze), path, title)


def _save(drawing: Job[Image.Image], path: Path, title: str) -> Job[None]:
    if path.suffix.lower() not in (".png", ".pdf"):
        raise Problem(tr("This picture's name must end in .png or .pdf."))
    picture = yield from drawing
    as_png = path.suffix.lower() == ".png"
    data = yield from in_thread(partial(encode, picture, "PNG") if as_png else partial(_page, picture, title))
    yield from writing(path, data)


def _page(picture: Image.Image, title: str) -> bytes:
    from ratmaze.files.writers.pdf import picture_page

    return picture_page(picture, one_line(title)[:80])
