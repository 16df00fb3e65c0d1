"""What only a whole process can show: starting up, resting, and peak memory."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks.mazes import KINDS, file_of, maze_of
from tests.mazes import cells, solve

OUR_START = """
import os, sys
from ratmaze.cli import main
from ratmaze.ui.toolkit.sound import Sounds
Sounds.connect = lambda *_: os._exit(0)  # the first thing after the first frame
main([])
"""
BARE_START = """
import os, numpy, pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
RESTING = """
import sys, time, threading
from tests.driver import Driver
game = Driver(sys.argv[1])
game.wait(3000)
threading.Timer(5, lambda: setattr(game.app, "running", False)).start()
began = time.process_time()
game.app.run()
print(f"{100 * (time.process_time() - began) / 5:.1f}")
"""
PEAK = """
import re
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1024)
"""
COMPARING = """
import contextlib, io, sys
from ratmaze.cli import main
with contextlib.redirect_stdout(io.StringIO()):
    assert main(["compare", sys.argv[1]]) in (0, 1)
"""
SOLVING = """
import sys
from tests.driver import Driver
game = Driver(sys.argv[1], size=(1920, 1080), solver=sys.argv[2])
game.press("S", "End")
game.until(lambda: not game.screen.animating)
"""


def output(script, *words):
    return subprocess.run(
        [sys.executable, "-c", script, *words], capture_output=True, text=True, check=True
    ).stdout.strip()


def cpu_seconds(*words, status=0, **environment):
    """Of one Python process, which keeps its bytecode as an installed program does."""
    kept = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path("bytecode").absolute())}
    process = subprocess.Popen(
        [sys.executable, *map(str, words)], env=os.environ | kept | environment, stdout=subprocess.DEVNULL
    )
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    assert process.returncode == status
    return usage.ru_utime + usage.ru_stime


def start():
    scripts = {"start to first frame": OUR_START, "a bare pygame window, with NumPy": BARE_START}
    rounds = [
        [cpu_seconds("-c", script, OPENBLAS_NUM_THREADS="1") for script in scripts.values()] for _ in range(9)
    ]
    for name, times in zip(scripts, zip(*rounds, strict=True), strict=True):
        print(f"{name}: {median(times):.3f} s")
    print(f"a still screen: {output(RESTING, file_of('perfect', 41))}% of one core")


def memory():
    """Linux only."""
    for solver in ("stack", "bfs", "astar"):
        peaks = [f"{kind} {output(SOLVING + PEAK, file_of(kind, 4001), solver)}" for kind in KINDS]
        print(f"peak MB, {solver} on 4001x4001 in the window:", ", ".join(peaks), flush=True)


def compare():
    """Linux only."""
    for kind in ("perfect", "no-route"):
        print(
            f"peak MB, compare on {kind} 4001x4001:",
            output(COMPARING + PEAK, file_of(kind, 4001)),
            flush=True,
        )


def marking():
    """Half of the answers are the solver's own route, and half another that is valid."""
    for side in (15, 41, 101):
        maze, folder = maze_of("looped", side, side), Path(f"answers-{side}")
        routes = [" ".join(map(str, cells(solve(maze, solver)))) for solver in ("stack", "bfs")]
        folder.mkdir()
        for number in range(200):
            (folder / f"{number}.txt").write_text(routes[number % 2])
        one, many = (
            min(cpu_seconds("-m", "ratmaze", "check", file_of("looped", side), answers) for _ in range(3))
            for answers in (folder / "0.txt", folder)
        )
        print(
            f"marking on {side}x{side}: one {one:.2f} s, 200 {many:.2f} s, {many / one:.1f} times", flush=True
        )
