"""The ways in which a level is opened: from a file, from text or from a code."""

import os
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from ratmaze.files import disk, library
from ratmaze.files.document import Document, LevelFile
from ratmaze.files.readers import Choices, Reading, UnclearFile, read_text
from ratmaze.i18n import tr
from ratmaze.jobs import Job, in_thread
from ratmaze.race import seeded_levels
from ratmaze.ui.dialogs.files import FileDialog, working_folder
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.clipboard import pasted_text
from ratmaze.ui.session.packs import offer_pack
from ratmaze.ui.session.run_codes import offer_run
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.commands import Command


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
        job = in_thread(lambda: disk.decode(disk.read_bytes(path, path.name), path.name))
        run_job(session.app, tr("Reading"), job, lambda text: receive(session, text, as_maze, given_as))


def paste(session: Session) -> None:
    open_text(session, pasted_text(), tr("The clipboard"))


def open_text(
    session: Session, text: str, name: str, choices: Choices | None = None, tab: str | None = None
) -> None:
    def document(reading: Reading) -> Document:
        typed = Document(reading.level)
        typed.saved = None  # it may have been typed in, and exists nowhere else
        return typed

    as_maze = partial(_open, session, partial(read_text, text, name), document, choices, tab)
    receive(session, text, partial(session.saver.when_safe, as_maze), name)


def _open(
    session: Session,
    reader: Callable[[Choices], Reading],
    document: Callable[[Reading], Document],
    choices: Choices | None,
    tab: str | None,
) -> None:
    read(session, reader, partial(_begin, session, document, tab), choices)


def _begin(
    session: Session, document: Callable[[Reading], Document], tab: str | None, reading: Reading
) -> None:
    session.begin(document(reading), tab)
    announce_reading(session, reading, partial(_change_reading, session, document))


def _change_reading(session: Session, document: Callable[[Reading], Document], reading: Reading) -> None:
    saver, times_saved = session.saver, session.saver.times_saved

    def as_it_stands(reading: Reading) -> Document:
        changed = document(reading)
        if saver.times_saved > times_saved:  # the question below was answered with Save
            changed.saved = None
        return changed

    saver.when_safe(partial(_begin, session, as_it_stands, session.tab, reading))


def _reread_file(session: Session, path: Path) -> None:
    file = LevelFile(path)
    read(
        session,
        file.read,
        partial(_ask_for_reading, session, partial(_change_reading, session, file.document)),
    )


def _ask_for_reading(session: Session, adopt: Callable[[Reading], object], reading: Reading) -> None:
    if reading.symbol_grid is None:
        session.app.say(tr("A level with tiles can be read in only one way."))
    else:
        session.app.open(Picker(session.app, reading.symbol_grid, reading.note, adopt, reading))


def read(
    session: Session,
    reader: Callable[[Choices], Reading],
    then: Callable[[Reading], object],
    choices: Choices | None = None,
) -> None:
    """Read in the background, and ask the person wherever the text is unclear."""
    app, given = session.app, choices or Choices(origin=session.app.settings.origin)

    def attempt() -> Job[Callable[[], object]]:
        try:
            return partial(then, (yield from in_thread(partial(reader, given))))
        except UnclearFile as unclear:
            return partial(app.open, Picker(app, unclear.symbol_grid, str(unclear), then))

    run_job(app, tr("Reading"), attempt(), lambda go_on: go_on())


def announce_reading(session: Session, reading: Reading, adopt: Callable[[Reading], object]) -> None:
    """Say how unusual text was understood, and let the person change that."""
    times_saved = session.saver.times_saved
    # A plain file can be read again, so its text, which may be huge, is let go.
    kept = reading if reading.note or session.document.edited or not session.document.path else None

    def reread() -> None:
        is_outdated = session.saver.times_saved > times_saved
        if session.document.path and (is_outdated or not kept):
            _reread_file(session, session.document.path)
        elif kept:
            _ask_for_reading(session, adopt, kept)

    if not session.document.shipped or session.document.edited:
        session.open_level.reread = reread
        if reading.note:
            session.app.say(reading.note, Command("Change", ("Ctrl+I",), session.open_level.reread))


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
