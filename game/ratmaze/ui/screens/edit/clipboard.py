"""The maze as text, through the clipboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from ratmaze.files.readers import Reading, read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.i18n import Problem, tr
from ratmaze.maze.level import Level
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Session


@contextmanager
def _clipboard() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:  # on Windows, another program can be holding it
        raise Problem(tr("The clipboard cannot be used just now. Try again.")) from error


def copy(session: Session) -> None:
    with _clipboard():
        pygame.scrap.put_text(format_level(session.document.level))
    session.app.say(tr("The maze was copied as text."))


def paste(session: Session) -> None:
    """The pasted maze replaces the open one. So do its title and other headers, where it has them."""

    def take(reading: Reading) -> None:
        pasted = reading.level
        # A translation goes with its original: `title-zh` must not outlive `title`.
        header = session.document.level.header
        kept = {key: text for key, text in header.items() if key.partition("-")[0] not in pasted.header}
        session.saver.commit(Level(pasted.maze, kept | dict(pasted.header)))
        session.saver.targets.accept(pasted)
        if session.tab != "edit":  # the reading was changed from another tab, which still shows the old maze
            session.show("edit")
        opening.announce_reading(session, reading, take)

    with _clipboard():
        text = pygame.scrap.get_text()
    opening.read(session, partial(read_text, text, tr("The clipboard")), take)
