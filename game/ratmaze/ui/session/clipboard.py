"""The system's clipboard, as text."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from ratmaze.i18n import Problem, tr


@contextmanager
def _clipboard() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:  # on Windows, another program can be holding it
        raise Problem(tr("The clipboard cannot be used just now. Try again.")) from error


def copy_text(text: str) -> None:
    with _clipboard():
        pygame.scrap.put_text(text)


def pasted_text() -> str:
    with _clipboard():
        return pygame.scrap.get_text()
