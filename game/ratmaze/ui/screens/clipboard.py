"""The maze as text, through the clipboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from ratmaze.files.formats import Reading, format_level, read_text
from ratmaze.play.level import Level
from ratmaze.ui import opening
from ratmaze.ui.desk import Desk
from ratmaze.words import Problem, tr


@contextmanager
def _clipboard() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:  # on Windows, another program can be holding it
        raise Problem(tr("The clipboard cannot be used just now. Try again.")) from error


def copy(desk: Desk) -> None:
    with _clipboard():
        pygame.scrap.put_text(format_level(Level(desk.maze)))
    desk.app.say(tr("The maze was copied as text."))


def paste(desk: Desk) -> None:
    """The pasted maze replaces the open one. The level keeps its title, unless it has none."""

    def take(reading: Reading) -> None:
        level = desk.document.level
        desk.keeper.commit(Level(reading.level.maze, level.header or reading.level.header))
        opening.announce_reading(desk, reading, take)

    with _clipboard():
        text = pygame.scrap.get_text()
    opening.read(desk, partial(read_text, text, tr("The clipboard")), take)
