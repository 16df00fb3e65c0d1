"""Which names a file may have, and finding one that is free."""

import os
import re
import sys
from pathlib import Path

from ratmaze.i18n import Problem, located, one_line, tr

WINDOWS_NAMES = sys.platform == "win32"
FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)
"""The characters that Windows allows in no name, and the names that it keeps for devices."""
NOT_TEXT = re.compile(
    r"\.(a?png|gif|jpe?g|jfif|bmp|webp|tiff?|ico|svg|avif|hei[cf]|psd|tga|p[bgpn]m|eps"
    r"|pdf|rtf|epub|docx?|xls[xmb]?|pptx?|od[tsp]|wps|zip|rar|7z|tar|t?gz|bz2|xz|zst|jar"
    r"|np[yz]|mat|pkl|pickle|h5|parquet|db|sqlite3?|exe|dll|so|pyc|class|[ot]tf"
    r"|jsonl?|ipynb|xml|html?"
    r"|mp[34]|wav|ogg|flac|avi|mov|mkv|webm)[. ]*$",
    re.IGNORECASE,
)
"""The endings of pictures, documents, JSON and the like. Windows drops a final dot or space."""


def check_name(path: Path) -> None:
    """Windows would refuse such a name obscurely, or take it for a device or a hidden part of a file."""
    if not WINDOWS_NAMES:
        return
    for name in path.parts[bool(path.anchor) :]:
        if found := FORBIDDEN.search(name):
            raise Problem(located(name, tr("Windows allows no “{symbol}” in a name", symbol=found[0])))
    if found := RESERVED.fullmatch(path.name):
        cause = tr("Windows keeps the name {name} for a device; choose another", name=found[1].upper())
        raise Problem(located(path.name, cause))


def check_text_name(path: Path) -> None:
    """Text under the name of a picture, say, would open in no program."""
    for name in (path.name, Path(os.path.realpath(path)).name):
        if ending := NOT_TEXT.search(name):
            cause = tr("a maze is saved as text, so end its name in .txt, not {ending}", ending=ending[0])
            raise Problem(located(name, cause))


def file_name(title: str) -> str:
    """A name for a level's file that is legal everywhere and can never lead to another folder."""
    stem = one_line(FORBIDDEN.sub(" ", title))[:60].strip(". ")
    if RESERVED.fullmatch(stem):
        stem = f"_{stem}"
    return f"{stem or 'maze'}.txt"


def unused(path: Path) -> Path:
    """The path itself, or the first of "name 2", "name 3" and so on that is free."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem} {number}")
    return candidate


def some_names(paths: list[Path], most: int = 3) -> str:
    """Few enough for a sentence."""
    names = ", ".join(one_line(path.name)[:40] for path in paths[:most])
    return tr("{names} and {count} more", names=names, count=len(paths) - most) if paths[most:] else names
