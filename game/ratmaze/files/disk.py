"""Reading and writing whole files, with failures put into words."""

import errno
import logging
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, BinaryIO, TypeVar

from ratmaze.files.names import check_name
from ratmaze.i18n import Problem, located, phrase, tr
from ratmaze.jobs import Job, finish, in_thread

Result = TypeVar("Result")

MAX_BYTES = 64 * 2**20
WRITTEN_AT_ONCE = 2**20  # bytes: so few are not worth a thread
HELD = (5, 32, 33)  # Windows' errors for a file that another program has open
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5)  # seconds between tries at such a file

CAUSES = {
    errno.ENOENT: phrase("there is no such file or folder"),
    errno.ENOTDIR: phrase("part of that path is a file, not a folder"),
    errno.EEXIST: phrase("part of that path is a file, not a folder"),
    errno.EISDIR: phrase("it is a folder, not a file"),
    errno.EACCES: phrase("permission was denied; it may be read-only or open in another program"),
    errno.EROFS: phrase("the disk is read-only"),
    errno.ENOSPC: phrase("the disk is full"),
    errno.ENAMETOOLONG: phrase("the name is too long"),
    errno.ELOOP: phrase("it is a link that leads round in a circle"),
}

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

SPARE_NAMES = ".ratmaze-" + "[0-9a-f]" * 12 + ".tmp"
ABANDONED_AFTER = 24 * 3600  # seconds; a younger one may be another game's, and still in use


def data_folder() -> Path:
    from platformdirs import user_data_path  # here, like bs4 below, to keep it out of start-up

    return Path(os.environ.get("RATMAZE_HOME") or user_data_path("ratmaze", appauthor=False)).absolute()


@contextmanager
def explained(name: object) -> Iterator[None]:
    """Turn a failure of the disk into a Problem that names the file."""
    try:
        yield
    except OSError as error:
        cause = tr(CAUSES[error.errno]) if error.errno in CAUSES else error.strerror or str(error)
        raise Problem(located(str(name), cause)) from error


def read_stream(stream: IO[bytes], name: str, size: int = 0, most: int = MAX_BYTES) -> bytes:
    if size > most or len(data := stream.read(most + 1)) > most:
        raise Problem(located(name, tr("it is larger than {limit} MB", limit=most >> 20)))
    return data


def is_broken_link(path: Path) -> bool:
    return os.path.islink(path) and not os.path.exists(path)  # noqa: PTH110, PTH114 - never raise


def stamp(path: Path) -> tuple[int, int]:
    """It changes when the file is written."""
    with suppress(FileNotFoundError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return 0, 0


def read_bytes(path: Path, name: str, most: int = MAX_BYTES) -> bytes:
    with explained(name):
        if path.is_dir():  # Windows would call this a matter of permission
            raise IsADirectoryError(errno.EISDIR, "")
        if is_broken_link(path):
            with suppress(FileNotFoundError, NotADirectoryError):
                path.stat()  # raises any other cause, such as a circle
            cause = tr("it is a link to {target}, which is not there", target=path.readlink())
            raise Problem(located(name, cause))
        with path.open("rb") as stream:
            return read_stream(stream, name, path.stat().st_size, most)


def decode(data: bytes, name: str) -> str:
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "gb18030", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise Problem(located(name, tr("it is not a text file; a maze is rows of 0 and 1 in plain text")))
    return text


def check_replaceable(path: Path) -> bool:
    """Whether a file is there. Anything else, such as a pipe or a device, is never replaced."""
    check_name(path)
    with explained(path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            return False
        if stat.S_ISDIR(mode):
            raise IsADirectoryError(errno.EISDIR, "")
    if not stat.S_ISREG(mode):
        raise Problem(located(str(path), tr("it is a pipe or a device, and those are never replaced")))
    return True


def retry_while_held(change: Callable[..., Result], *paths: Path) -> Result:
    """Rename or delete. On Windows that fails for the moment in which a virus scanner reads the file."""
    for pause in PAUSES:
        try:
            return change(*paths)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in HELD:
                raise
        time.sleep(pause)
    return change(*paths)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens meanwhile, the file holds either all of its old bytes or all of the new."""
    finish(writing(path, data))


def writing(path: Path, data: bytes) -> Job[None]:
    """The same as a job. Given up, it leaves the file as it was."""
    replacing = check_replaceable(path)
    with explained(path):
        target = Path(os.path.realpath(path))  # write through a link, not over it
        spare = new_spare(target.parent)
        if replacing and not os.access(target, os.W_OK):  # replacing would ignore its protection
            raise PermissionError(errno.EACCES, "")
        try:
            with spare.open("xb") as stream:
                if len(data) > WRITTEN_AT_ONCE:
                    yield from in_thread(partial(_write_through, stream, data))
                else:
                    _write_through(stream, data)
            if replacing:
                shutil.copymode(target, spare)
            retry_while_held(spare.replace, target)
        finally:
            with suppress(OSError):
                retry_while_held(spare.unlink)


def _write_through(stream: BinaryIO, data: bytes) -> None:
    stream.write(data)
    stream.flush()
    os.fsync(stream.fileno())


def keep_apart(output: Path, source: Path | None) -> None:
    """Raises a Problem if writing the output would replace the file that the maze came from."""
    with suppress(OSError):
        if source and output.samefile(source):
            raise Problem(located(output.name, tr("the maze was read from it; choose another name")))


def new_spare(folder: Path) -> Path:
    """A free, hidden name, under which a file or a folder is written before it takes its own.

    Any spare that a kill or a power cut left in the folder goes now.
    """
    remove_spares(folder, ABANDONED_AFTER)
    return folder / f".ratmaze-{os.urandom(6).hex()}.tmp"


def remove_spares(folder: Path, older_than: float | None = None) -> None:
    with suppress(OSError):
        for spare in list(folder.glob(SPARE_NAMES)):
            if older_than is None or time.time() - spare.lstat().st_mtime > older_than:
                shutil.rmtree(spare, ignore_errors=True)
                spare.unlink(missing_ok=True)
