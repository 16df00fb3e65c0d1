"""The maze as text, through the clipboard."""

from functools import partial

from ratmaze.files.readers import Reading, read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.i18n import tr
from ratmaze.maze.level import Level
from ratmaze.ui.session import opening
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import copy_text, pasted_text


def copy(session: Session) -> None:
    copy_text(format_level(session.document.level))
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

    text = pasted_text()
    reader = partial(read_text, text, tr("The clipboard"))
    opening.receive(session, text, partial(opening.read, session, reader, take))
