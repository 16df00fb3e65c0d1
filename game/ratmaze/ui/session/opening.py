"""The ways in which a level is opened. Start with `open_file`: the others are made of its steps.

Each `async def` is a flow (see toolkit/loop.py). An `await` waits for a question or a progress bar. If the
person cancels, or a Problem is raised, the flow ends there, and the level that was open stays open.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from ratmaze.files import disk
from ratmaze.files.document import Document, LevelFile
from ratmaze.files.readers import (
    Choices,
    NotSquare,
    Reading,
    UnclearFile,
    is_pack,
    is_picture,
    read_level,
    read_symbols,
    read_text,
)
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.maze.level import Level
from ratmaze.race import seeded_levels
from ratmaze.race.run_code import count_runs
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.dialogs.files import FileDialog, working_folder
from ratmaze.ui.dialogs.maze_chooser import MazeChooser
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.session.packs import add_packs
from ratmaze.ui.session.run_codes import open_run
from ratmaze.ui.session.session import LastReading, Session
from ratmaze.ui.toolkit.clipboard import pasted_text
from ratmaze.ui.toolkit.commands import Action, Command

Reader = Callable[[Choices], Reading]
"""Makes a level of text or a picture that is already in memory."""


async def open_file(
    session: Session,
    path: Path,
    choices: Choices | None = None,
    tab: str | None = None,
    dropped: bool = False,
) -> None:
    """`choices` and `tab` are given where the command line or a card has settled them already."""
    app = session.app
    file = await while_reading(app, partial(LevelFile, path))

    may_be_answer = dropped and not file.is_at(session.document.path)
    if await _take_if_not_a_maze(session, file.text, path.name, may_be_answer):
        return

    saved = await session.saver.offer_to_save()
    if saved and file.is_at(session.document.path):  # Save has just written this very file
        file = await while_reading(app, partial(LevelFile, path))

    reading = await _understand(app, file.read, choices)
    session.begin(file.document(reading.level), tab or _first_tab(reading))
    _announce(session, reading)


# The steps of opening


@runtime_checkable
class TakesAnswers(Protocol):
    """A screen that marks a student's answer when it is pasted or dropped: Solve."""

    async def take_answer(self, text: str, name: str) -> bool:
        """False if the text is rather a maze."""


async def _take_if_not_a_maze(session: Session, text: str, name: str, may_be_answer: bool) -> bool:
    """Text may be a pack, a friend's run code, or an answer to the open maze. True if it was one of them."""
    screen = session.app.layers[0]
    if is_pack(text):
        await add_packs(session, text)
        return True
    if count_runs(text):
        await open_run(session, text)
        return True
    if text and may_be_answer and isinstance(screen, TakesAnswers):
        return await screen.take_answer(text, name)
    return False


async def _understand(app: App, reader: Reader, choices: Choices | None = None) -> Reading:
    """Read a level. The person chooses among several mazes, and settles whatever is unclear."""
    given = choices or Choices(origin=app.settings.origin)

    def read_maze(number: int) -> Reading | UnclearFile:
        try:
            return reader(replace(given, number=number))
        except UnclearFile as unclear:
            return unclear

    try:
        found = await while_reading(app, partial(read_maze, given.number or 1))
    except NotSquare as refusal:
        from ratmaze.ui.session.pictures import settle_refused  # here, to keep Pillow out of start-up

        return await settle_refused(app, refusal)

    is_chosen = given.number or given.start or given.exits
    if found.symbol_grid and found.symbol_grid.maze_count > 1 and not is_chosen:
        number = await MazeChooser(app, found.symbol_grid.maze_count, found, read_maze)
        found = await while_reading(app, partial(read_maze, number))

    if isinstance(found, UnclearFile):
        return await _ask_how_to_read(app, found.symbol_grid, str(found))
    if found.symbol_grid and found.picture:  # only a person can tell its ends apart
        return await _ask_how_to_read(app, found.symbol_grid, found.note, found)
    return found


async def _ask_how_to_read(
    app: App, symbol_grid: SymbolGrid, why: str, so_far: Reading | None = None
) -> Reading:
    """The person says which symbols are walls, and where the ends are."""
    if symbol_grid.picture:
        from ratmaze.ui.session.pictures import settle  # here, to keep Pillow out of start-up

        return await settle(app, symbol_grid, so_far)
    choices = await Picker(app, symbol_grid, why, so_far)
    return read_symbols(symbol_grid, "", choices)


def _first_tab(reading: Reading) -> str | None:
    """A drawing that has just been traced is for racing."""
    return "race" if reading.picture and reading.level.maze.drawing else None


def _announce(session: Session, reading: Reading, pasted_over: bool = False) -> None:
    """Say how unusual text was understood, and keep the reading for `read_differently`."""
    if session.document.shipped and not session.document.edited:
        return
    session.last_reading = LastReading(reading, pasted_over, session.saver.times_saved)
    if reading.note:
        change = Command("Change", ("Ctrl+I",), lambda: session.app.start(read_differently(session)))
        advice = tr("Hold an arrow key, or two, and the rat slides along the lines.")
        session.app.say(advice if reading.level.maze.drawing else reading.note, change)


# The other ways in


async def choose_file(session: Session) -> None:
    path = session.document.path
    folder = path.parent if path and not session.document.shipped else working_folder()
    await open_file(session, await FileDialog(session.app, tr("Open a maze"), folder))


async def paste(session: Session) -> None:
    await open_text(session, pasted_text(), tr("The clipboard"))


async def open_text(
    session: Session, text: str, name: str, choices: Choices | None = None, tab: str | None = None
) -> None:
    if not await _take_if_not_a_maze(session, text, name, may_be_answer=True):
        await _open_unsaved(session, partial(read_text, text, name), choices, tab)


async def open_piped(session: Session, data: bytes, name: str, choices: Choices, tab: str | None) -> None:
    if is_picture(data):
        await _open_unsaved(session, partial(read_level, data, name), choices, tab)
    else:
        await open_text(session, disk.decode(data, name), name, choices, tab)


async def _open_unsaved(session: Session, reader: Reader, choices: Choices | None, tab: str | None) -> None:
    await session.saver.offer_to_save()
    reading = await _understand(session.app, reader, choices)
    document = Document(reading.level)
    document.saved = None  # it may have been typed in, and exists nowhere else
    session.begin(document, tab or _first_tab(reading))
    _announce(session, reading)


async def paste_over(session: Session, text: str) -> None:
    """In the editor, a pasted maze replaces the open one as an edit, which can be undone."""
    name = tr("The clipboard")
    if not await _take_if_not_a_maze(session, text, name, may_be_answer=False):
        _replace_maze(session, await _understand(session.app, partial(read_text, text, name)))


def _replace_maze(session: Session, reading: Reading) -> None:
    """The title and other headers are replaced too, where the pasted level has them."""
    pasted, header = reading.level, session.document.level.without_drawing().header
    # A translation goes with its original: `title-zh` must not outlive `title`.
    kept = {key: text for key, text in header.items() if key.partition("-")[0] not in pasted.header}
    session.saver.commit(Level(pasted.maze, kept | dict(pasted.header)))
    session.saver.targets.accept(pasted)
    if session.tab != "edit":  # the reading was changed from another tab, which still shows the old maze
        session.show("edit")
    _announce(session, reading, pasted_over=True)


async def read_differently(session: Session) -> None:
    """Ctrl+I: choose other walls or ends for what was last opened or pasted."""
    assert session.last_reading
    reading, pasted_over, times_saved = session.last_reading
    app, path = session.app, session.document.path
    if path and session.saver.times_saved > times_saved:
        file = await while_reading(app, partial(LevelFile, path))
        reading, pasted_over = await _understand(app, file.read), False
    if reading.symbol_grid is None:
        app.say(tr("A level with tiles can be read in only one way."))
        return

    reading = await _ask_how_to_read(app, reading.symbol_grid, reading.note, reading)
    if pasted_over:
        _replace_maze(session, reading)
        return
    document = Document(reading.level, path)
    if await session.saver.offer_to_save() or not path:
        document.saved = None  # no file holds the text that this was read from
    session.begin(document, session.tab)
    _announce(session, reading)


async def open_endless(
    session: Session, number: int | None = None, tab: str | None = None, tiles: bool = False
) -> None:
    """The maze with that number, or a random one of that kind."""
    await session.saver.offer_to_save()
    if number is None:
        number = random.choice(seeded_levels.numbers(tiles))
    level = seeded_levels.endless(number)
    session.begin(Document(level), tab, endless=True)
    session.app.store.set("last_code", seeded_levels.code_for(number))
    session.app.say(level.text("note"))


async def offer_drafts(session: Session) -> None:
    """After a crash or a kill. Until it is restored or discarded, a draft stays on disk."""
    app = session.app
    restore, discard = Command("Restore", (Action.CONFIRM,)), Command("Discard", ("D",))
    for draft, document in Draft.left_behind():
        if document is None:
            await Question(app, tr("A draft cannot be restored"), draft.trouble, dismissal=Command("OK"))
            draft.close()
            continue
        text = tr("Ratmaze was closed while “{name}” had unsaved changes.", name=document.name)
        text = f"{text}\n{draft.trouble}".strip()
        answer = await Question(
            app, tr("Restore your work?"), text, restore, discard, dismissal=Command("Later")
        )
        if answer is restore:
            await session.saver.offer_to_save()
            session.begin(document, "edit", draft)
            return
        if answer is discard:
            draft.drop()
        else:
            draft.close()
