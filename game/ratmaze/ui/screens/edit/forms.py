"""The editor's commands that ask something first."""

import random
from collections.abc import Callable
from functools import partial

from ratmaze.editing import edits
from ratmaze.editing.patches import Mask
from ratmaze.editing.shaped_maze import floor_shape, generate_inside
from ratmaze.generators import SEEDS, STYLES, generate, parse_loops, parse_seed
from ratmaze.i18n import tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.directions import order_name
from ratmaze.maze.grid import Cell, Maze, parse_size
from ratmaze.maze.level import Level, world_labels
from ratmaze.outwit.headers import Goal, parse_budget, parse_steps, parse_straight_order
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment
from ratmaze.puzzles.search import find_puzzle
from ratmaze.ui.dialogs.dialog import Menu
from ratmaze.ui.dialogs.form import Choice, Form, Suggestion, size_row
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.session.session import Session

PUZZLE = "puzzle"  # a style that has its own size, and no loops to set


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
            if style == PUZZLE:
                self.app.start(self._generate(find_puzzle(parse_seed(seed))))
                return
            job = generate(*parse_size(size), style, parse_seed(seed), parse_loops(loops))
            self._style, self._loops = style, loops
            self.app.start(self._generate(job))

        self.app.open(
            Form(
                self.app,
                tr("Generate a maze"),
                {**self._size, **self._recipe({PUZZLE: tr("Cat puzzle")})},
                submit,
            )
        )

    def generate_inside(self, shape: Mask, then: Callable[[], object] = lambda: None) -> None:
        async def fill(job: Job[Maze]) -> None:
            await self._generate(job)
            then()

        def submit(style: str, seed: str, loops: str) -> None:
            job = generate_inside(self.session.maze, shape, style, parse_seed(seed), parse_loops(loops))
            self._style, self._loops = style, loops
            self.app.start(fill(job))

        self.app.open(Form(self.app, tr("Generate inside this shape"), self._recipe({}), submit))

    def generate_in_patch(self, cell: Cell) -> None:
        async def find_patch() -> None:
            finding = in_thread(partial(floor_shape, self.session.maze, cell))
            self.generate_inside(await with_progress(self.app, tr("Generate inside this shape"), finding))

        self.app.start(find_patch())

    async def _generate(self, job: Job[Maze]) -> None:
        self.session.commit_maze(await with_progress(self.app, tr("Generating"), job))

    def _recipe(self, more_styles: dict[str, str]) -> dict[str, str | Suggestion | Choice]:
        styles = {name: tr(style.label) for name, style in STYLES.items()} | more_styles
        return {
            tr("Style"): Choice(styles, self._style),
            tr("Seed"): str(random.randrange(SEEDS)),
            tr("Loops, from 0 to 1"): Suggestion(self._loops, ("0", "0.05", "0.1", "0.3")),
        }


def open_puzzle_form(session: Session) -> None:
    app, level = session.app, session.document.level
    now = Puzzle.of(level) or Puzzle(level.maze, 2, ())

    def submit(budget: str, goal: str, steps: str, order: str) -> None:
        if budget.strip() in ("", "0"):
            plain = Puzzle(level.maze, 0, ()).written_into(level) if level.is_puzzle else level
            session.saver.commit(plain.with_header(budget="", targets=""))
            return
        exact = parse_steps(steps) if goal == Goal.EXACT and steps.strip() else None
        puzzle = Puzzle(level.maze, parse_budget(budget), (), parse_straight_order(order), Goal(goal))
        app.start(find_targets(puzzle, exact))

    async def find_targets(puzzle: Puzzle, exact: int | None) -> None:
        app.say(_verdict(await session.saver.targets.find(puzzle, exact), exact))

    goals = {
        Goal.MOST.value: tr("Most steps"),
        Goal.FEWEST.value: tr("Fewest steps"),
        Goal.EXACT.value: tr("Exact steps"),
    }
    rows: dict[str, str | Suggestion | Choice] = {
        tr("Wall budget"): Suggestion(str(now.budget), ("0", "1", "2", "3")),
        tr("Goal"): Choice(goals, now.goal.value),
        tr("Exact steps (empty lets the search choose)"): (
            str(now.targets[-1]) if now.goal is Goal.EXACT else ""
        ),
        tr("The solver's order: Right, Down, Left, Up"): Suggestion(
            order_name(now.order), ("RDLU", "DRUL", "LURD", "ULDR")
        ),
    }
    note = tr(
        "The player places this many walls or, for the fewest steps, knocks them out. "
        "A search sets the three targets. With 0 it is an ordinary level again."
    )
    app.open(Form(app, tr("Make it an Outwit puzzle"), rows, submit, note))


def _verdict(found: Assessment, exact: int | None) -> str:
    if found.flaw:
        return tr(found.flaw)
    if exact not in (None, found.targets[-1]):
        return tr(
            "Exactly {asked} steps makes no puzzle here, so the goal is the nearest found: {steps}.",
            asked=exact,
            steps=found.targets[-1],
        )
    if len(set(found.targets)) == 1:
        return tr("Walls make little difference here. Give the solver more room, or more walls.")
    return tr(
        "Targets: {targets} steps. Try it in the Outwit tab.", targets=" ".join(map(str, found.targets))
    )
