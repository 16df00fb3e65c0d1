"""When each frame begins."""

import time

USUAL_RATE, HIGHEST_RATE = 60, 144  # frames a second


def frame_rate(refresh_rate: int, moving: bool) -> int:
    """A picture that does not move gains nothing from a fast display, and would only drain a battery."""
    return min(refresh_rate or USUAL_RATE, HIGHEST_RATE if moving else USUAL_RATE)


class Pacer:
    """In place of pygame's Clock, whose whole milliseconds turn 144 frames a second into 167."""

    def __init__(self) -> None:
        self._began = self._due = time.perf_counter()

    def wait(self, rate: int) -> float:
        """Sleep until the next frame is due. Gives the milliseconds since the last one began."""
        now = time.perf_counter()
        self._due = max(self._due + 1 / rate, now)  # a late frame is not made up for
        time.sleep(self._due - now)
        before, self._began = self._began, time.perf_counter()
        return 1000 * (self._began - before)
