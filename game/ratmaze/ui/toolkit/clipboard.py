"""The system's clipboard, as text."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from ratmaze.i18n import Problem, tr


@contextmanager
def using_clipboard() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:  # on Windows, another program can be holding it
        raise Problem(tr("The clipboard cannot be used just now. Try again.")) from error


def copy_text(text: str) -> None:
    with using_clipboard():
        pygame.scrap.put_text(text)


def pasted_text() -> str:
    with using_clipboard():
        text = pygame.scrap.get_text()
        if not text and _is_held():
            raise pygame.error
        return text


def _is_held() -> bool:
    """SDL reads a clipboard that it cannot open as an empty one."""
    if sys.platform == "win32":
        return not (ctypes.windll.user32.OpenClipboard(None) and ctypes.windll.user32.CloseClipboard())
    return False
