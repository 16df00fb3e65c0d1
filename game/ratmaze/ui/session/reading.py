"""Reading a level with the person's help: which maze, which walls and ends, and changing that later."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ratmaze.files.document import Document, LevelFile
from ratmaze.files.readers import Choices, Reading, UnclearFile
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.jobs import in_thread
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.maze_chooser import MazeChooser
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.commands import Command


def read_and_settle(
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


def _reread_file(session: Session, path: Path) -> None:
    file = LevelFile(path)
    read_and_settle(
        session,
        file.read,
        partial(_ask_for_reading, session, partial(_change_reading, session, file.document)),
    )


def _ask_for_reading(session: Session, adopt: Callable[[Reading], object], reading: Reading) -> None:
    if reading.symbol_grid is None:
        session.app.say(tr("A level with tiles can be read in only one way."))
    else:
        _pick(session.app, reading.symbol_grid, reading.note, adopt, reading)


def _change_reading(session: Session, document: Callable[[Reading], Document], reading: Reading) -> None:
    saver, times_saved = session.saver, session.saver.times_saved

    def as_it_stands(reading: Reading) -> Document:
        changed = document(reading)
        if saver.times_saved > times_saved:  # the question below was answered with Save
            changed.saved = None
        return changed

    saver.when_safe(partial(begin_with, session, as_it_stands, session.tab, reading))


def begin_with(
    session: Session, document: Callable[[Reading], Document], tab: str | None, reading: Reading
) -> None:
    session.begin(document(reading), tab)
    announce_reading(session, reading, partial(_change_reading, session, document))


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
