"""The game with a stopwatch on its frames."""

import time
from importlib import import_module

import numpy as np

from tests.driver import FRAME, Driver


def milliseconds(work):
    """By the clock, or by the CPU time of all our threads if that is less: other programs do not count."""
    clock, cpu = time.perf_counter(), time.process_time()
    work()
    return 1000 * min(time.perf_counter() - clock, time.process_time() - cpu)


def report(name, times):
    median, most, worst = np.percentile(times, [50, 99, 100])
    print(f"{name:<44} median {median:5.1f}  99% {most:5.1f}  worst {worst:6.1f} ms", flush=True)


class TimedDriver(Driver):
    def __init__(self, path=None, **settings):
        self.times = []
        super().__init__(path, (1920, 1080), **settings)
        for name in self.app.needed_later:  # `Loop.run` does this soon after start-up
            import_module(name)

    def frame(self, ms=FRAME):
        self.times.append(milliseconds(lambda: self.app.frame(ms)))
