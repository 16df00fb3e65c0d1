"""The ways in which a level is opened: from a file, a picture, text or a code."""

import os
import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from ratmaze.files import disk, library
from ratmaze.files.document import Document, LevelFile
from ratmaze.files.readers import Choices, Reading, is_pack, is_picture, read_level, read_text
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import in_thread
from ratmaze.race import seeded_levels
from ratmaze.race.run_code import count_runs
from ratmaze.ui.dialogs.files import FileDialog, working_folder
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.packs import offer_pack
from ratmaze.ui.session.reading import begin_with, read_and_settle
from ratmaze.ui.session.run_codes import offer_run
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import pasted_text


@runtime_checkable
class TakesAnswers(Protocol):
    """A screen that has a use of its own for text that is pasted or dropped on it."""

    def offer_answer(self, text: str, name: str, otherwise: Callable[[], object]) -> None: ...


def choose_file(session: Session) -> None:
    path = session.document.path
    folder = path.parent if path and not session.document.shipped else working_folder()
    session.app.open(FileDialog(session.app, tr("Open a maze"), folder, partial(open_file, session)))


def receive(session: Session, text: str, as_maze: Callable[[], object], given_as: str = "") -> None:
    """Text that is opened, dropped or pasted is a pack, or else a run code, or else a maze.

    Text that is `given_as` something, such as the clipboard, may also be an answer to the open maze.
    """
    if offer_pack(session, text) or offer_run(session, text):
        return
    if given_as and isinstance(screen := session.app.layers[0], TakesAnswers):
        screen.offer_answer(text, given_as, as_maze)
    else:
        as_maze()


def open_file(
    session: Session,
    path: Path,
    choices: Choices | None = None,
    tab: str | None = None,
    dropped: bool = False,
) -> None:
    file = LevelFile(path)
    given_as = path.name if dropped and path != session.document.path else ""
    # A maze is read afresh after the question, since Save may write this very file.
    as_maze = partial(
        session.saver.when_safe, partial(_open, session, file.read, file.document, choices, tab)
    )
    if library.is_shipped(path) or not os.path.isfile(path):  # noqa: PTH113 - a pipe can be read only once
        as_maze()
    else:
        may_be_answer = bool(given_as) and isinstance(session.app.layers[0], TakesAnswers)
        run_job(
            session.app,
            tr("Reading"),
            in_thread(partial(_text_to_offer, path, may_be_answer)),
            lambda text: as_maze() if text is None else receive(session, text, as_maze, given_as),
        )


def _text_to_offer(path: Path, may_be_answer: bool) -> str | None:
    """None if the file can only be a maze, which its beginning shows: the rest is left to its reader."""
    from ratmaze.coursework.marking.answers import MOST_CHARACTERS  # here, to keep marking out of start-up

    beginning = library.beginning_of(path)
    with disk.explained(path.name):
        may_be_answer &= path.stat().st_size <= MOST_CHARACTERS
    if is_picture(beginning):
        return None
    with suppress(Problem):  # the maze's reader will say what is wrong
        text = disk.decode(beginning, path.name)
        if may_be_answer or is_pack(text) or count_runs(text):
            is_whole = len(beginning) < library.BEGINNING
            return text if is_whole else disk.decode(disk.read_bytes(path, path.name), path.name)
    return None


def paste(session: Session) -> None:
    open_text(session, pasted_text(), tr("The clipboard"))


def open_text(
    session: Session, text: str, name: str, choices: Choices | None = None, tab: str | None = None
) -> None:
    as_maze = partial(_open, session, partial(read_text, text, name), _unsaved, choices, tab)
    receive(session, text, partial(session.saver.when_safe, as_maze), name)


def open_piped(session: Session, data: bytes, name: str, choices: Choices, tab: str | None) -> None:
    if is_picture(data):
        session.saver.when_safe(
            partial(_open, session, partial(read_level, data, name), _unsaved, choices, tab)
        )
    else:
        open_text(session, disk.decode(data, name), name, choices, tab)


def _unsaved(reading: Reading) -> Document:
    document = Document(reading.level)
    document.saved = None  # it may have been typed in, and exists nowhere else
    return document


def _open(
    session: Session,
    reader: Callable[[Choices], Reading],
    document: Callable[[Reading], Document],
    choices: Choices | None,
    tab: str | None,
) -> None:
    read_and_settle(session, reader, partial(begin_with, session, document, tab), choices)


def open_endless(
    session: Session, number: int | None = None, tab: str | None = None, tiles: bool = False
) -> None:
    """The maze with that number, or a random one of that kind."""
    chosen = random.choice(seeded_levels.numbers(tiles)) if number is None else number

    def begin() -> None:
        level = seeded_levels.endless(chosen)
        session.begin(Document(level), tab, endless=True)
        session.app.store.set("last_code", seeded_levels.code_for(chosen))
        session.app.say(level.text("note"))

    session.saver.when_safe(begin)
