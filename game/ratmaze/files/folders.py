"""Looking after My levels. Each folder is a chapter, and a hidden file in it keeps its name and order."""

import json
import os
import shutil
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from ratmaze.files import disk, file_manager, library
from ratmaze.files.disk import SPARE_NAMES, new_spare, remove_spares
from ratmaze.files.document import level_name, open_document
from ratmaze.files.names import file_name, unused
from ratmaze.files.writers.level_text import level_bytes
from ratmaze.i18n import Problem, located, one_line, tr
from ratmaze.jobs import Job, in_thread
from ratmaze.maze.level import LONGEST_NAME, Level, Pack

INDEX = ".chapter.json"


@dataclass(frozen=True)
class Folder:
    path: Path
    name: str  # may hold what a folder's name cannot, such as a slash
    levels: list[Path]

    @classmethod
    def at(cls, path: Path) -> "Folder":
        """Levels that the index does not know come last, by name."""
        name, places, levels = path.name, {}, []
        with suppress(Problem, ValueError, TypeError, KeyError, RecursionError):
            index = json.loads(disk.read_bytes(path / INDEX, INDEX))
            places = {file: place for place, file in enumerate(index["order"])}
            if index["folder"] == path.name:  # or else it has been renamed by hand
                name = str(index["name"])
        with suppress(OSError):
            levels = library.levels_in(path)
        return cls(
            path, one_line(name), sorted(levels, key=lambda level: places.get(level.name, len(places)))
        )

    def keep_order(self, levels: list[Path]) -> None:
        _write_index(self.path, self.path.name, self.name, levels)

    def move(self, level: Path, places: int) -> None:
        others = [each for each in self.levels if each != level]
        if level in self.levels:
            others.insert(max(0, self.levels.index(level) + places), level)
            self.keep_order(others)

    def add(self, level: Level) -> Path:
        """A copy, at the end."""
        path = _write_level(self.path, level)
        self.keep_order([*self.levels, path])
        return path

    def rename(self, name: str) -> "Folder":
        if _checked(name) != self.name:
            path, name = _free_place(name, self.path)
            with disk.explained(self.name):
                disk.retry_while_held(self.path.rename, path)
            _write_index(path, path.name, name, self.levels)
            return Folder.at(path)
        return self

    def opened(self) -> Job[dict[Path, Level]]:
        """The files that prove to be levels. No others are exported or deleted with the pack."""
        levels = {}
        for done, path in enumerate(self.levels):
            with suppress(Problem):
                levels[path] = (yield from in_thread(partial(open_document, path))).level
            yield done / len(self.levels)
        return levels

    def others(self, levels: Container[Path]) -> list[Path]:
        """All else that it holds, hidden or not, but for our own index and spares."""
        with disk.explained(self.name):
            paths = sorted(self.path.iterdir())
        return [
            path for path in paths if not (path in levels or path.name == INDEX or path.match(SPARE_NAMES))
        ]

    def delete(self, levels: list[Path], for_good: bool = False) -> None:
        """If it holds anything else, the folder stays. If not, it goes to the trash in one piece."""
        parts, whole = [*levels, self.path / INDEX], [self.path]
        if self.path.is_symlink():
            parts = []
        elif self.others(levels):
            whole = []
        else:
            remove_spares(self.path)
        if for_good:
            file_manager.destroy(parts + whole)
        else:
            file_manager.move_to_trash(whole or parts)


def titled(level: Level, path: Path | None) -> Level:
    """A level that leaves its file takes that name along, unless it has a title."""
    return level if "title" in level.header else level.with_header(title=level_name(level, path))


def folders() -> list[Folder]:
    with suppress(OSError):
        return list(filter(_is_chapter, map(Folder.at, library.listing(library.own_folder())[0])))
    return []


def _is_chapter(folder: Folder) -> bool:
    """Not a folder of other things alone, such as a deleted pack leaves."""
    with suppress(Problem):
        return bool(folder.levels) or os.path.lexists(folder.path / INDEX) or not folder.others([])
    return True


def create(name: str) -> Folder:
    path, name = _free_place(name)
    with disk.explained(path):
        path.mkdir(parents=True)
    _write_index(path, path.name, name, [])
    return Folder.at(path)


def holding(pack: Pack) -> Folder | None:
    """The folder that this very pack became, if its levels are still as they came."""
    texts = [level_bytes(packed.level) for packed in pack.levels]
    for folder in folders():
        stem, _, number = folder.name.rpartition(" ")
        named = folder.name == pack.name or (stem == pack.name and number.isdigit())
        with suppress(Problem):
            if named and len(folder.levels) == len(texts):
                pairs = zip(folder.levels, texts, strict=True)
                if all(disk.read_bytes(path, path.name) == text for path, text in pairs):
                    return folder
    return None


def install(pack: Pack) -> Job[Folder]:
    """Into a new folder, which is hidden until it is whole."""
    spare = new_spare(library.own_folder())
    try:
        with disk.explained(library.own_folder()):
            spare.mkdir(parents=True)
            levels: list[Path] = []
            for packed in pack.levels:
                levels.append(_write_level(spare, packed.level))
                yield len(levels) / len(pack.levels)
            path, name = _free_place(pack.name)
            _write_index(spare, path.name, name, levels)
            disk.retry_while_held(spare.rename, path)
    finally:
        shutil.rmtree(spare, ignore_errors=True)
    return Folder.at(path)


def _checked(name: str) -> str:
    if not one_line(name):
        raise Problem(tr("the name is empty"))
    return one_line(name)[:LONGEST_NAME].strip()


def _free_place(name: str, own: Path | None = None) -> tuple[Path, str]:
    """A folder's path and its chapter's name, numbered if need be: "name 2", "name 3" and so on."""
    name = _checked(name)
    stem = file_name(name).removesuffix(".txt")
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    places = ((library.own_folder() / (stem + ending), name + ending) for ending in endings)
    return next(place for place in places if place[0] == own or not os.path.lexists(place[0]))


def _write_level(folder: Path, level: Level) -> Path:
    path = unused(folder / file_name(level.text("title")))
    disk.write_atomically(path, level_bytes(level))
    return path


def _write_index(place: Path, folder: str, name: str, levels: list[Path]) -> None:
    index = {"folder": folder, "name": name, "order": [level.name for level in levels]}
    disk.write_atomically(place / INDEX, json.dumps(index, indent=1).encode())


def rename_level(path: Path, name: str) -> Path:
    """Give a level's file a new name in the same folder, and its title too if we may rewrite it."""
    if not one_line(name):
        raise Problem(tr("the name is empty"))
    target = path.with_name(Path(file_name(name)).stem + (path.suffix or ".txt"))
    with disk.explained(path.name):
        if os.path.lexists(target) and not _same_entry(path, target):
            raise Problem(located(target.name, tr("a file of that name exists already")))
        folder = Folder.at(path.parent) if library.in_folder(path) else None
        if folder and path in folder.levels:  # under both names, it keeps its place whenever we are killed
            place = folder.levels.index(path)
            folder.keep_order([*folder.levels[:place], target, *folder.levels[place:]])
        disk.retry_while_held(path.rename, target)
        if folder:
            folder.keep_order([target if level == path else level for level in folder.levels])
        if target.is_symlink():  # the title belongs to the file that it leads to
            return target
    with suppress(Problem):  # the file has its new name, whether or not its title can follow
        document = open_document(target)
        if document.source and "title" in document.level.header:
            document.history.commit(document.level.with_header(title=name))
            document.save(target)
    return target


def _same_entry(path: Path, other: Path) -> bool:
    """Where the disk ignores case, two spellings name one entry. A link and its file are two."""
    return path.name.casefold() == other.name.casefold() and os.path.samestat(path.lstat(), other.lstat())


def set_headers(path: Path, **values: str) -> None:
    document = open_document(path)
    if not document.source:
        cause = tr("it is in another form and is left as it is; add it to a pack, and change that copy")
        raise Problem(located(path.name, cause))
    document.history.commit(document.level.with_header(**values))
    document.save(path)
