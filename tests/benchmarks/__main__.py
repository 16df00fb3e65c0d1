"""`python -m tests.benchmarks [PART ...]`, from the project's root. See docs/performance.md."""

import contextlib
import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(SDL_AUDIODRIVER="dummy", LANGUAGE="en", PYTHONPATH=str(Path.cwd()))

from tests.benchmarks import actions, features, forms, frames, house, levels, peers, processes

PARTS = {
    "frames": frames.run,
    "levels": levels.frames,
    "opening": levels.opening_times,
    "crumbs": levels.crumbs,
    "actions": actions.run,
    "forms": forms.run,
    "fill": actions.fill,
    "puzzle": actions.puzzle,
    "searches": peers.searches,
    "peers": peers.run,
    "start": processes.start,
    "memory": processes.memory,
    "compare": processes.compare,
    "marking": processes.marking,
    "house": house.run,
    "daily": features.daily,
    "photos": features.photos,
    "classes": features.classes,
    "growth": peers.growth,
}

with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    for name in sys.argv[1:] or PARTS:
        os.environ["RATMAZE_HOME"] = str(Path(folder, name))
        print(f"\n== {name}")
        PARTS[name]()
