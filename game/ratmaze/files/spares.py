"""Hidden files and folders in which something is written before it takes its name."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

PATTERN = ".ratmaze-" + "[0-9a-f]" * 12 + ".tmp"
ABANDONED_AFTER = 24 * 3600  # seconds; a younger one may be another game's, and still in use


def new_spare(folder: Path) -> Path:
    """A free name. Any spare that a kill or a power cut left in the folder goes now."""
    remove_spares(folder, ABANDONED_AFTER)
    return folder / f".ratmaze-{os.urandom(6).hex()}.tmp"


def remove_spares(folder: Path, older_than: float | None = None) -> None:
    with suppress(OSError):
        for spare in list(folder.glob(PATTERN)):
            if older_than is None or time.time() - spare.lstat().st_mtime > older_than:
                shutil.rmtree(spare, ignore_errors=True)
                spare.unlink(missing_ok=True)
