"""Finding and reading the files that `ratmaze check` is given."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ratmaze.cli.maze_input import STANDARD_INPUT, read_given
from ratmaze.files import disk
from ratmaze.i18n import Problem, located, tr

STANDARD_OUTPUT = 1
CLUTTER = re.compile(r"\..*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE)


def numbered_mazes(folder: Path) -> dict[int, Path]:
    """A worksheet's 01.txt, 02.txt and so on."""
    mazes: dict[int, Path] = {}
    with disk.explained(folder):
        for path in sorted(folder.iterdir()):
            is_maze = re.fullmatch(r"[0-9]{1,6}\.txt", path.name, re.IGNORECASE)
            if is_maze and (other := mazes.setdefault(int(path.stem), path)) != path:
                cause = tr("{one} and {other} have the same number", one=other.name, other=path.name)
                raise Problem(located(str(folder), cause))
    if not mazes:
        raise Problem(located(str(folder), tr("it has no mazes named like 01.txt")))
    return dict(sorted(mazes.items()))


def answer_files(given: list[str], mazes: list[Path]) -> list[str]:
    """Each once. A folder or a wildcard passes over the mazes, and over a file that we are printing to."""
    ours = set()
    sources: list[Path | int] = [*mazes, STANDARD_OUTPUT]
    for source in sources:
        with suppress(OSError):
            ours.add(_identity(source))
    files: dict[str, str] = {}
    for word in given:
        if word == STANDARD_INPUT:
            files[word] = word
            continue
        found = [name for name in _expand(word) if name == word or not _is_among(name, ours)]
        if not found:
            raise Problem(located(word, tr("there are no answers there")))
        for name in found:
            files.setdefault(os.path.abspath(name), name)  # noqa: PTH100 - a link is an answer of its own
    return list(files.values())


def _identity(source: str | Path | int) -> tuple[int, int]:
    status = os.stat(source)  # noqa: PTH116 - also takes a descriptor
    return status.st_dev, status.st_ino


def _is_among(name: str, identities: set[tuple[int, int]]) -> bool:
    with suppress(OSError):
        return (identity := _identity(name)) in identities and identity[1] != 0  # some drives number no files
    return False


def _expand(word: str) -> Iterator[str]:
    """Windows' shells leave wildcards to the program."""
    if not os.path.lexists(word) and re.search(r"[*?]", word):
        names = sorted(glob.glob(word.replace("[", "[[]")), key=_in_number_order)  # noqa: PTH207
    else:
        with disk.explained(word):
            os.lstat(word)
        names = [word]
    for name in names:
        yield from _inside(Path(name)) if os.path.isdir(name) else [name]  # noqa: PTH112 - never raises


def _inside(folder: Path) -> Iterator[str]:
    with disk.explained(folder):
        for path in sorted(folder.iterdir(), key=lambda path: _in_number_order(path.name)):
            if CLUTTER.fullmatch(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                yield from _inside(path)
            elif path.is_file() or disk.is_broken_link(path):  # a pipe would be waited on for ever
                yield str(path)


def _in_number_order(name: str) -> str:
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), name)


def answer_text(file: str) -> str:
    data = read_given(file)[0] if file == STANDARD_INPUT else disk.read_bytes(Path(file), Path(file).name)
    with suppress(Problem):  # whose message is about mazes
        if not data.startswith((b"%PDF", b"{\\rtf")):
            return disk.decode(data, file) if data else ""
    raise Problem(tr("It is not plain text. Save the answer as a .txt file."))
