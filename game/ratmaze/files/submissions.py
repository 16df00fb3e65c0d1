"""The files that a class handed in, as a folder or a .zip, and who each is from.

An archive is read in memory and never unpacked, so no name in it can reach the disk.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from ratmaze.files import disk
from ratmaze.i18n import Problem, located, tr

MOST_FILES = 5000  # in an archive, with the archives inside it
MOST_BYTES = 500 * 2**20  # likewise, whether packed or unpacked
DEEPEST = 3  # archives, one inside another

CLUTTER = re.compile(r"\..*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE)
SITE_NAMES = (
    re.compile(r"(?P<student>.+?)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"),  # Moodle
    re.compile(r"(?P<student>[^_]+?(?:_LATE)?_\d{3,})_(?:\d{4,}|text)_(?P<file>.+)"),  # Canvas
    re.compile(r".+_(?P<student>[^_]+)_(?:attempt|尝试)_\d{4}(?:-\d\d){5}_?(?P<file>.*)"),  # Blackboard
)
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a file in an archive


@dataclass(frozen=True)
class Submission:
    """One file that was handed in."""

    path: str  # to show, such as answers.zip/张三/答案.txt
    parts: tuple[str, ...]  # the folders and archives that it is in, below the class's; then its name
    read: Callable[[], bytes]  # raises a Problem that says why it cannot

    @property
    def student(self) -> str:
        """As a course site names them; failing that, the name of their folder, archive or only file."""
        if named := next(filter(None, map(_site_name, self.parts)), None):
            return named["student"]
        first = self.parts[0]
        return PurePosixPath(first).stem if len(self.parts) == 1 or is_archive(first) else first

    @property
    def file_name(self) -> str:
        """The name that the student gave it, without what a course site put before that."""
        named = _site_name(self.parts[-1])
        return named["file"] if named and named["file"] else self.parts[-1]


def _site_name(name: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(name) for pattern in SITE_NAMES)), None)


def is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def submissions(path: Path) -> list[Submission]:
    """Those in a folder or a .zip, in the order of their names; or the one file that the path is."""
    if path.is_dir():
        found = list(_in_folder(path, ()))
    elif is_archive(path.name):
        found = list(_ArchiveReader().files(_on_disk(path, ()), 1))
    else:
        return [_on_disk(path, (path.name,))]
    while len(found) > 1 and all(_is_wrapped(file, found[0].parts[0]) for file in found):
        found = [replace(file, parts=file.parts[1:]) for file in found]
    return sorted(found, key=lambda file: [in_number_order(part) for part in file.parts])


def _is_wrapped(file: Submission, folder: str) -> bool:
    """A folder that holds everything is the class's, not a student's."""
    return len(file.parts) > 1 and file.parts[0] == folder and not _site_name(folder)


def in_number_order(name: str) -> str:
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), name)


def _in_folder(folder: Path, parts: tuple[str, ...]) -> Iterator[Submission]:
    with disk.explained(folder):
        for path in folder.iterdir():
            if CLUTTER.fullmatch(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                yield from _in_folder(path, (*parts, path.name))
            elif path.is_file() or disk.is_broken_link(path):  # a pipe would be waited on for ever
                yield from _ArchiveReader().opened(_on_disk(path, (*parts, path.name)), 1)


def _on_disk(path: Path, parts: tuple[str, ...]) -> Submission:
    most = MOST_BYTES if is_archive(path.name) else disk.MAX_BYTES
    return Submission(str(path), parts, partial(disk.read_bytes, path, path.name, most))


class _ArchiveReader:
    """Lists an archive and those inside it, and holds them together to the limits."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def opened(self, file: Submission, depth: int) -> list[Submission]:
        """The file, or what it holds. A student's bad archive is theirs alone, and says so when read."""
        if not is_archive(file.parts[-1]):
            return [file]
        try:
            return list(self.files(file, depth)) or [replace(file, read=bytes)]
        except Problem as problem:
            return [replace(file, read=partial(_refuse, str(problem)))]

    def files(self, file: Submission, depth: int) -> Iterator[Submission]:
        if depth > DEEPEST:
            raise Problem(located(file.path, tr("it lies inside too many other archives")))
        try:
            archive = zipfile.ZipFile(io.BytesIO(file.read()))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise Problem(located(file.path, tr("it is not a .zip archive, or it is damaged"))) from None
        self._count(archive.infolist(), file.path)
        for member in archive.infolist():
            name = _member_name(member).replace("\\", "/")
            parts = [part for part in name.split("/") if part not in ("", ".", "..")]
            if parts and not name.endswith("/") and not any(map(CLUTTER.fullmatch, parts)):
                read = partial(_read_member, archive, member, parts[-1])
                inner = Submission("/".join([file.path, *parts]), (*file.parts, *parts), read)
                yield from self.opened(inner, depth + 1)

    def _count(self, members: list[zipfile.ZipInfo], name: str) -> None:
        files, size = self._files + len(members), self._bytes + sum(member.file_size for member in members)
        if files > MOST_FILES:
            raise Problem(located(name, tr("an archive may hold at most {most:,} files", most=MOST_FILES)))
        if size > MOST_BYTES:
            raise Problem(located(name, tr("it unpacks to more than {limit} MB", limit=MOST_BYTES >> 20)))
        self._files, self._bytes = files, size


def _refuse(reason: str) -> bytes:
    raise Problem(reason)


def _member_name(member: zipfile.ZipInfo) -> str:
    """Chinese Windows writes names in GBK, and macOS in UTF-8, and neither says so."""
    if not member.flag_bits & UTF8_NAME:
        for encoding in ("utf-8", "gb18030"):
            with suppress(UnicodeError):
                return member.orig_filename.encode("cp437").decode(encoding)
    return member.orig_filename


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise Problem(located(name, tr("it has a password")))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without bound
        raise Problem(located(name, tr("it is packed in an unusual way; unpack the archive first")))
    try:
        with archive.open(member) as stream:
            return disk.read_stream(stream, name, member.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise Problem(located(name, tr("it is damaged in the archive"))) from None
