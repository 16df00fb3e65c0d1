"""The editor's commands that ask something first."""

import random
from collections.abc import Callable
from functools import partial

from ratmaze.editing import edits
from ratmaze.editing.patches import Mask
from ratmaze.editing.shaped_maze import floor_shape, generate_inside
from ratmaze.generators import SEEDS, STYLES, generate, parse_loops, parse_seed
from ratmaze.i18n import tr
from ratmaze.jobs import in_thread
from ratmaze.maze.grid import Cell, Maze, parse_size
from ratmaze.maze.level import Level, world_labels
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.dialogs.form import Choice, Form, Suggestion, size_row
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.session import Session


class EditForms:
    def __init__(self, session: Session) -> None:
        self.session, self.app = session, session.app
        self._style, self._loops = "backtracker", "0"

    @property
    def _level(self) -> Level:
        return self.session.document.level

    @property
    def _size(self) -> dict[str, Suggestion]:
        return size_row(self.session.maze.rows, self.session.maze.cols)

    def title(self) -> None:
        def submit(title: str) -> None:
            if title != self._level.text("title"):
                self.session.saver.commit(self._level.with_header(title=title))

        self.app.open(
            Form(self.app, tr("Title"), {tr("The level's title"): self._level.text("title")}, submit)
        )

    def world(self) -> None:
        def choose(world: str) -> None:
            self.session.saver.commit(self._level.with_header(world=world))

        menu = Menu(self.app, tr("Choose a world"), world_labels(), self._level.world, choose)
        menu.across = 3
        self.app.open(menu)

    def resize(self) -> None:
        def submit(size: str) -> None:
            self.session.commit_maze(edits.resize(self.session.maze, *parse_size(size)))

        self.app.open(Form(self.app, tr("Resize"), self._size, submit))

    def generate(self) -> None:
        def submit(size: str, style: str, seed: str, loops: str) -> None:
            job = generate(*parse_size(size), style, parse_seed(seed), parse_loops(loops))
            self._style, self._loops = style, loops
            run_job(self.app, tr("Generating"), job, self.session.commit_maze)

        self.app.open(Form(self.app, tr("Generate a maze"), {**self._size, **self._recipe}, submit))

    def generate_inside(self, shape: Mask, then: Callable[[], object] = lambda: None) -> None:
        def take(maze: Maze) -> None:
            self.session.commit_maze(maze)
            then()

        def submit(style: str, seed: str, loops: str) -> None:
            job = generate_inside(self.session.maze, shape, style, parse_seed(seed), parse_loops(loops))
            self._style, self._loops = style, loops
            run_job(self.app, tr("Generating"), job, take)

        self.app.open(Form(self.app, tr("Generate inside this shape"), self._recipe, submit))

    def generate_in_patch(self, cell: Cell) -> None:
        finding = in_thread(partial(floor_shape, self.session.maze, cell))
        run_job(self.app, tr("Generate inside this shape"), finding, self.generate_inside)

    @property
    def _recipe(self) -> dict[str, str | Suggestion | Choice]:
        return {
            tr("Style"): Choice({name: tr(style.label) for name, style in STYLES.items()}, self._style),
            tr("Seed"): str(random.randrange(SEEDS)),
            tr("Loops, from 0 to 1"): Suggestion(self._loops, ("0", "0.05", "0.1", "0.3")),
        }
