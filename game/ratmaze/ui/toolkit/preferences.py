"""The few settings that the toolkit itself obeys."""

from typing import Protocol


class Preferences(Protocol):
    theme: str
    text_size: int  # per cent
    volume: int  # per cent
    muted: bool
    reduced_motion: bool
    wasd: bool
    window_width: int  # 0 until the window has been resized
    window_height: int
