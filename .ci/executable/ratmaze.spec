"""What PyInstaller packs. It defines Analysis, PYZ, EXE, SPECPATH and workpath for this file."""

import subprocess
import sys
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from ratmaze.files.notices import libraries
from ratmaze.ui.toolkit import art

# Our libraries mention these, but not in any part that Ratmaze uses.
UNUSED_MODULES = [
    *("PIL.AvifImagePlugin", "PIL.ImageTk", "PIL._avif", "PIL._imagingft", "tkinter"),
    *("_decimal", "_hashlib", "_ssl"),  # Python has its own decimals, SHA-256 and MD5
    *("_pytest", "hypothesis", "numpy.f2py", "numpy.testing", "pytest"),
    *("markdown_it", "pkg_resources", "pydoc_data", "pygments", "readline", "setuptools"),
]
UNUSED_FONTS = (
    *("NotoSansArabic", "NotoSansGeorgian", "NotoSansHebrew", "NotoSansJP"),
    *("NotoSans-Italic", "NotoSans-BoldItalic", "freesansbold"),
)
# Every Linux has these, and its graphics drivers need its own versions of them.
SYSTEM_LIBRARIES = ("libgcc_s.so", "libstdc++.so")
# These come with debugging symbols. Stripping others gains little, and can damage them.
STRIPPED = ("libpython", "lib-dynload", "fontTools", "PIL/_imaging.")


def without(entries, names):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(names)]


def stripped(name, source, kind):
    if kind == "SYMLINK" or not any(part in name for part in STRIPPED):
        return name, source, kind
    copy = Path(workpath, Path(name).name)
    subprocess.run(["strip", "-o", copy, source], check=True)
    return name, str(copy), kind


def icon():
    """PyInstaller makes the smaller sizes from this one."""
    file = Path(workpath, "logo.png")
    pygame.image.save(art.picture("art/logo", 256), file)
    return str(file)


notices = [folder for name in ("ratmaze", *libraries()) for folder in copy_metadata(name)]
analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    pathex=[str(Path(SPECPATH, "stand_ins"))],
    hiddenimports=collect_submodules("ratmaze"),  # subcommands are imported by name
    datas=collect_data_files("ratmaze") + notices,
    excludes=UNUSED_MODULES,
    optimize=2,  # without docstrings
)
binaries, datas, options = analysis.binaries, without(analysis.datas, UNUSED_FONTS), {}
if sys.platform == "linux":
    binaries = [stripped(*entry) for entry in without(binaries, SYSTEM_LIBRARIES)]
    # The libraries are largest here, and leave no room for a second weight of Korean.
    datas = without(datas, "NotoSansKR-Bold")
    datas.append(("pygame_gui/data/NotoSansKR-Bold.ttf", "NotoSansKR-Regular.ttf", "SYMLINK"))
elif sys.platform == "win32":
    # pygame's DLLs are collected twice, and it loads those in its own folder.
    in_pygame = {Path(name).name for name, _, _ in binaries + datas if Path(name).parent == Path("pygame")}
    binaries = [
        entry for entry in binaries if entry[0] not in in_pygame or "pygame" not in Path(entry[1]).parts
    ]
    # A console program, so that a shell waits for it and gets its output and status. The console that
    # a double click opens is hidden, where the manifest does not prevent it.
    manifest = str(Path(SPECPATH, "ratmaze.manifest"))
    options = {"icon": icon(), "hide_console": "hide-early", "manifest": manifest}

EXE(PYZ(analysis.pure), analysis.scripts, binaries, datas, name="ratmaze", upx=False, **options)
