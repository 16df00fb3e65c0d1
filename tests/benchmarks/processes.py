"""What only a whole process can show: starting up, resting, and peak memory."""

import subprocess
import sys

from tests.benchmarks.mazes import KINDS, file_of
from tests.benchmarks.peers import best_of, process

OUR_START = """
import os, sys
from ratmaze.cli import main
from ratmaze.ui.toolkit.sound import Sounds
Sounds.connect = lambda self: os._exit(0)  # the first thing after the first frame
main([])
"""
BARE_START = """
import os, pygame, pygame_gui
pygame.init()
screen = pygame.display.set_mode((1280, 720))
manager = pygame_gui.UIManager((1280, 720))
manager.update(0); manager.draw_ui(screen); pygame.display.flip()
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
SOLVING = """
import re, sys
from tests.driver import Driver
game = Driver(sys.argv[1], size=(1920, 1080), solver=sys.argv[2])
game.press("S", "End")
game.until(lambda: not game.screen.animating)
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1024)
"""


def output(script, *words):
    return subprocess.run(
        [sys.executable, "-c", script, *words], capture_output=True, text=True, check=True
    ).stdout.strip()


def start():
    ours, bare = (best_of(9, process("-c", script)) for script in (OUR_START, BARE_START))
    print(
        f"start to first frame {ours:.3f} s; a bare pygame_gui window {bare:.3f} s; {ours / bare:.1f} times"
    )
    print(f"a still screen: {output(RESTING, file_of('perfect', 41))}% of one core")


def memory():
    """Linux only."""
    for solver in ("stack", "bfs", "astar"):
        peaks = [f"{kind} {output(SOLVING, file_of(kind, 4001), solver)}" for kind in KINDS]
        print(f"peak MB, {solver} on 4001x4001 in the window:", ", ".join(peaks), flush=True)
