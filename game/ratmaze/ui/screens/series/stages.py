"""Reading a chapter's files into the stages of a marathon."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ratmaze.files.document import LevelFile, level_name
from ratmaze.files.readers import Choices
from ratmaze.i18n import Problem, located, tr
from ratmaze.jobs import Job, in_thread, part
from ratmaze.race.series import Stage, least_cost


def read_stages(paths: Sequence[Path], choices: Choices) -> Job[tuple[list[Stage], list[str]]]:
    """The levels that can be run, and for each of the others a sentence that says why not."""
    stages, left_out = [], []
    for number, path in enumerate(paths):
        try:
            stages.append((yield from part(_read_stage(path, choices), number, len(paths))))
        except Problem as problem:
            left_out.append(str(problem))
    return stages, left_out


def _read_stage(path: Path, choices: Choices) -> Job[Stage]:
    level = (yield from in_thread(partial(LevelFile(path).read, choices))).level
    if level.is_puzzle:
        raise Problem(located(path.name, tr("it is an Outwit puzzle")))
    if not (cost := (yield from least_cost(level.maze))):
        raise Problem(located(path.name, tr("the cheese is out of reach")))
    return Stage(level.maze, level.world, cost, level_name(level, path), level.fog)
