"""The ways in which a level is opened: from a file, a picture, text or a code."""

import os
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from ratmaze.files import disk, library
from ratmaze.files.document import Document, LevelFile
from ratmaze.files.readers import Choices, Reading, UnclearFile, is_pack, is_picture, read_bytes, read_text
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import in_thread
from ratmaze.race import seeded_levels
from ratmaze.race.run_code import count_runs
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.files import FileDialog, working_folder
from ratmaze.ui.dialogs.maze_chooser import MazeChooser
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.packs import offer_pack
from ratmaze.ui.session.run_codes import offer_run
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import pasted_text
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
        may_be_answer = bool(given_as) and isinstance(session.app.layers[0], TakesAnswers)
        run_job(
            session.app,
            tr("Reading"),
            in_thread(partial(_text_to_offer, path, may_be_answer)),
            lambda text: as_maze() if text is None else receive(session, text, as_maze, given_as),
        )


def _text_to_offer(path: Path, may_be_answer: bool) -> str | None:
    """None if the file can only be a maze, which its beginning shows: the rest is left to its reader."""
    from ratmaze.coursework.answers import MOST_CHARACTERS  # here, to keep marking out of start-up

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
            partial(_open, session, partial(read_bytes, data, name), _unsaved, choices, tab)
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
        _pick(session.app, reading.symbol_grid, reading.note, adopt, reading)


def _pick(
    app: App,
    symbol_grid: SymbolGrid,
    why: str,
    then: Callable[[Reading], object],
    last: Reading | None = None,
) -> None:
    if symbol_grid.picture:
        from ratmaze.ui.dialogs.picture_picker import show_picture  # here, to keep Pillow out of start-up

        show_picture(app, symbol_grid, then, last)
    else:
        app.open(Picker(app, symbol_grid, why, then, last))


def read(
    session: Session,
    reader: Callable[[Choices], Reading],
    then: Callable[[Reading], object],
    choices: Choices | None = None,
) -> None:
    """Read in the background. The person chooses among several mazes, and settles whatever is unclear."""
    app, given = session.app, choices or Choices(origin=session.app.settings.origin)

    def attempt(number: int) -> Reading | UnclearFile:
        try:
            return reader(replace(given, number=number))
        except UnclearFile as unclear:
            return unclear

    def settle(found: Reading | UnclearFile) -> None:
        if isinstance(found, UnclearFile):
            _pick(app, found.symbol_grid, str(found), then)
        elif found.symbol_grid and found.symbol_grid.picture:  # only a person can tell its ends apart
            _pick(app, found.symbol_grid, found.note, then, found)
        else:
            then(found)

    def choose(found: Reading | UnclearFile) -> None:
        is_chosen = given.number or given.start or given.exits
        if found.symbol_grid and found.symbol_grid.maze_count > 1 and not is_chosen:
            app.open(MazeChooser(app, found.symbol_grid.maze_count, found, attempt, settle))
        else:
            settle(found)

    run_job(app, tr("Reading"), in_thread(partial(attempt, given.number or 1)), choose)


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
