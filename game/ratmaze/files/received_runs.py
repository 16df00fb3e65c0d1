"""A run code's level, found among the shipped ones or inside the code, and the run checked on it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ratmaze.files import library
from ratmaze.files.document import Document, open_document
from ratmaze.i18n import Problem, tr
from ratmaze.race.run_code import RunCode, find_run, refusal


class ReceivedRun(NamedTuple):
    code: RunCode  # verified
    document: Document  # without a path if the level is only in the code

    @property
    def name(self) -> str:
        return self.code.name or tr("A friend")


def read_run(text: str) -> ReceivedRun | None:
    """None if the text holds no code. Raises a Problem with the reason if it holds a bad one."""
    if (code := find_run(text)) is None:
        return None
    document = Document(code.level) if code.level else level_for(code, library.campaign() + library.journey())
    if document is None:
        raise refusal(tr("its level is not one that this version of Ratmaze comes with"))
    code.verify(document.level.maze)
    return ReceivedRun(code, document)


def level_for(code: RunCode, paths: Iterable[Path]) -> Document | None:
    """The first of these files that holds the code's maze."""
    for path in paths:
        with suppress(Problem):
            if code.is_for((document := open_document(path)).level.maze):
                return document
    return None
