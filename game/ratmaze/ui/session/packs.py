"""Packs on their way in and out, with the ghosts that they carry."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain, product
from pathlib import Path

from ratmaze.files import disk, folders, library
from ratmaze.files.document import check_destination
from ratmaze.files.folders import Folder, titled
from ratmaze.files.names import file_name, some_names
from ratmaze.files.readers import read_packs
from ratmaze.files.store import Store
from ratmaze.files.writers.level_text import format_pack
from ratmaze.i18n import Problem, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.grid import Maze
from ratmaze.maze.level import Level, Pack, PackedLevel
from ratmaze.race.course import Medal
from ratmaze.race.race import race_key
from ratmaze.race.records import RaceRecord
from ratmaze.race.run_code import RunCode, clean_name, encode_run, find_run, refusal
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Menu, Question
from ratmaze.ui.dialogs.files import FileDialog, export_folder, run_export
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.session.session import Session

NEW = "/"  # no folder has this name
MOST_OFFERED = 20  # as many as the menu holds in the smallest window


async def add_packs(session: Session, text: str) -> None:
    """Add each pack in the text as a chapter."""
    app = session.app
    folder, news, refused = await with_progress(app, tr("Reading"), _receive(app.store, text))
    if not session.document.edited:  # whoever has unsaved changes stays with them
        app.store.set("last_level", str(folder.path))
        session.leave()
    if refused:
        message = tr(
            "{news} Ghosts left out: {count}. {reason}", news=news, count=len(refused), reason=refused[0]
        )
        await Question(app, folder.name, message)
    else:
        app.say(news)


def _receive(store: Store, text: str) -> Job[tuple[Folder, str, list[str]]]:
    """Gives the first chapter, what to say of them all, and why any ghosts were left out."""
    added = []
    for pack in (yield from in_thread(partial(read_packs, text, tr("The pack was not added")))):
        added.append((yield from _add(store, pack)))
    chapters, news, refused = zip(*added, strict=True)
    return chapters[0], " ".join(news), list(chain(*refused))


def _add(store: Store, pack: Pack) -> Job[tuple[Folder, str, list[str]]]:
    if folder := (yield from in_thread(partial(folders.holding, pack))):
        news = tr("You have this pack already, as “{name}”.", name=folder.name)
    else:
        folder = yield from folders.install(pack)
        news = tr("“{name}” is now one of your chapters.", name=folder.name)
    refused = []
    for packed in pack.levels:
        for code in packed.ghosts:
            maze = packed.level.maze
            try:
                run, record = yield from in_thread(partial(_verified, code, maze))
            except Problem as problem:
                refused.append(str(problem))
            else:
                key = race_key(maze, run.fog, run.follow_corridors)
                store.add_friend(key, run.name or pack.name, record)
    return folder, news, refused


def _verified(code: str, maze: Maze) -> tuple[RunCode, RaceRecord]:
    if not (run := find_run(code)):
        raise refusal(tr("it does not describe a run"))
    return run, RaceRecord(run.verify(maze), Medal.BRONZE, run.replay)


async def export_pack(app: App, folder: Folder) -> None:
    title = tr("Export the pack")
    levels = await with_progress(app, tr("Reading"), folder.opened())
    if not levels:
        raise Problem(tr("To add a level to this pack, choose its card and press Ctrl+P."))
    note = tr("Your best run on each level goes with it, as a ghost under this name.")
    if others := [path for path in folder.others(levels) if not library.is_clutter(path)]:
        note += " " + tr("What does not open as a level is left out: {files}.", files=some_names(others))
    rows = {tr("The name on your ghosts"): app.settings.player_name}
    app.store.set("player_name", await Form(app, title, rows, _parse_name, note))
    path = await FileDialog(app, title, export_folder(app), file_name(folder.name), check=check_destination)
    await run_export(app, title, _export(app.store, folder.name, levels, path), path)


def _parse_name(typed: str) -> str:
    if not (name := clean_name(typed)):
        raise Problem(tr("the name is empty"))
    return name


def _export(store: Store, name: str, levels: dict[Path, Level], path: Path) -> Job[None]:
    packed = []
    for file, level in levels.items():
        level = titled(level, file)
        packed.append(PackedLevel(level, _own_ghosts(store, level)))
        yield len(packed) / len(levels)
    text = format_pack(Pack(name, tuple(packed)))
    yield from in_thread(partial(read_packs, text, tr("The pack was not exported")))  # as the friend will
    yield from disk.writing(path, text.encode())


def _own_ghosts(store: Store, level: Level) -> tuple[str, ...]:
    codes = []
    for fog, corridors in product((False, True), repeat=2):
        if best := store.race_record(race_key(level.maze, fog, corridors), level.maze):
            with suppress(Problem):  # a run too long for a code stays at home
                codes.append(
                    encode_run(store.settings.player_name, level, fog, corridors, best.replay, False)
                )
    return tuple(codes)


def ask_to_add(app: App, level: Level, then: Callable[[], object]) -> None:
    def add(folder: Folder) -> None:
        folder.add(level)
        then()
        app.say(tr("“{level}” is now in the pack “{pack}”.", level=level.text("title"), pack=folder.name))

    def add_by_name(name: str) -> None:
        add(next((folder for folder in packs.values() if folder.name == name), None) or folders.create(name))

    def choose(key: str) -> None:
        if key == NEW:
            app.open(Form(app, tr("A new pack"), {tr("The pack's name"): ""}, add_by_name))
        else:
            add(packs[key])

    packs = {folder.path.name: folder for folder in folders.folders()}
    if not packs:
        choose(NEW)
        return
    options = {key: packs[key].name for key in list(packs)[:MOST_OFFERED]} | {NEW: tr("A new pack…")}
    menu = Menu(app, tr("Add to a pack"), options, "", choose)
    menu.across = min(menu.across, 3)
    app.open(menu)
