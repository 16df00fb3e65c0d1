"""The ways in which a level gets onto the desk: from a file, from text or from a code."""

import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from ratmaze.files import library
from ratmaze.files.document import Document, LevelFile
from ratmaze.files.readers import Choices, Reading, UnclearFile, read_text
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.race import seeded_levels
from ratmaze.ui.dialogs.files import FileDialog, working_folder
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session.session import Desk
from ratmaze.ui.toolkit.commands import Command


def choose_file(desk: Desk) -> None:
    path = desk.document.path
    folder = path.parent if path and not desk.document.shipped else working_folder()
    desk.app.open(FileDialog(desk.app, tr("Open a maze"), folder, partial(open_file, desk)))


def open_file(desk: Desk, path: Path, choices: Choices | None = None, tab: str | None = None) -> None:
    file = LevelFile(path)
    desk.keeper.when_safe(lambda: _open(desk, file.read, file.document, choices, tab))


def open_text(desk: Desk, text: str, name: str, choices: Choices, tab: str | None) -> None:
    def document(reading: Reading) -> Document:
        typed = Document(reading.level)
        typed.saved = None  # it may have been typed in, and exists nowhere else
        return typed

    _open(desk, partial(read_text, text, name), document, choices, tab)


def _open(
    desk: Desk,
    reader: Callable[[Choices], Reading],
    document: Callable[[Reading], Document],
    choices: Choices | None,
    tab: str | None,
) -> None:
    read(desk, reader, partial(_begin, desk, document, tab), choices)


def _begin(desk: Desk, document: Callable[[Reading], Document], tab: str | None, reading: Reading) -> None:
    desk.begin(document(reading), tab)
    announce_reading(desk, reading, partial(_change_reading, desk, document))


def _change_reading(desk: Desk, document: Callable[[Reading], Document], reading: Reading) -> None:
    keeper, times_saved = desk.keeper, desk.keeper.times_saved

    def as_it_stands(reading: Reading) -> Document:
        changed = document(reading)
        if keeper.times_saved > times_saved:  # the question below was answered with Save
            changed.saved = None
        return changed

    keeper.when_safe(partial(_begin, desk, as_it_stands, desk.tab, reading))


def _reread_file(desk: Desk, path: Path) -> None:
    file = LevelFile(path)
    read(desk, file.read, partial(_ask_for_reading, desk, partial(_change_reading, desk, file.document)))


def _ask_for_reading(desk: Desk, adopt: Callable[[Reading], object], reading: Reading) -> None:
    desk.app.open(Picker(desk.app, reading.sheet, reading.note, adopt, reading))


def read(
    desk: Desk,
    reader: Callable[[Choices], Reading],
    then: Callable[[Reading], object],
    choices: Choices | None = None,
) -> None:
    """Read in the background, and ask the person wherever the text is unclear."""
    app, given = desk.app, choices or Choices(origin=desk.app.settings.origin)

    def attempt() -> Job[Callable[[], object]]:
        try:
            return partial(then, (yield from in_thread(partial(reader, given))))
        except UnclearFile as unclear:
            return partial(app.open, Picker(app, unclear.sheet, str(unclear), then))

    run_job(app, tr("Reading"), attempt(), lambda go_on: go_on())


def announce_reading(desk: Desk, reading: Reading, adopt: Callable[[Reading], object]) -> None:
    """Say how unusual text was understood, and let the person change that."""
    times_saved = desk.keeper.times_saved

    def reread() -> None:
        if desk.keeper.times_saved > times_saved and desk.document.path:  # that text is now out of date
            _reread_file(desk, desk.document.path)
        else:
            _ask_for_reading(desk, adopt, reading)

    if not desk.document.shipped or desk.document.edited:
        desk.reread = reread
        if reading.note:
            desk.app.say(reading.note, Command("Change", ("Ctrl+I",), desk.reread))


def open_endless(desk: Desk, number: int | None = None, tab: str | None = None) -> None:
    """The maze with that number, or a random one."""
    chosen = random.randrange(seeded_levels.CODES) if number is None else number

    def begin() -> None:
        level = seeded_levels.endless(chosen)
        desk.begin(Document(level), tab, endless=True)
        desk.app.store.set("last_code", seeded_levels.code_for(chosen))
        desk.app.say(level.text("note"))

    desk.keeper.when_safe(begin)


def next_level(desk: Desk) -> Command:
    """On to the next level, or back to the browser if there is none."""
    levels = library.campaign() if desk.document.shipped else desk.own_levels()
    following = dict(pairwise(levels)).get(desk.document.path or Path())

    def go_on() -> None:
        if desk.endless:
            open_endless(desk)
        elif following:
            open_file(desk, following)
        else:
            desk.leave()

    return Command(phrase("Next") if following or desk.endless else phrase("Levels"), ("Enter",), go_on)
