"""Ticks as people read them, rounded up so that no time looks better than it was."""

import math

from ratmaze.race.run import TICKS_PER_SECOND


def clock_text(ticks: int) -> str:
    """1:02.35"""
    minutes, hundredths = divmod(_hundredths(ticks), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def short_text(ticks: int) -> str:
    """9.20, with minutes only where there are some."""
    return f"{_hundredths(ticks) / 100:.2f}" if _hundredths(ticks) < 6000 else clock_text(ticks)


def gap_text(gap: int) -> str:
    return ("-" if gap < 0 else "+") + short_text(abs(gap))


def _hundredths(ticks: int) -> int:
    return math.ceil(ticks * 100 / TICKS_PER_SECOND)
