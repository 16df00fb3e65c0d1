"""The maze as text, through the clipboard."""

from functools import partial

from ratmaze.files.readers import Reading, read_text
from ratmaze.files.writers.level_text import format_level
from ratmaze.i18n import tr
from ratmaze.jobs import in_thread
from ratmaze.maze.level import Level
from ratmaze.ui.dialogs.progress import run_job
from ratmaze.ui.session import opening
from ratmaze.ui.session.reading import announce_reading, read_and_settle
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import copy_text


def copy(session: Session) -> None:
    def put(text: str) -> None:
        copy_text(text)
        session.app.say(tr("The maze was copied as text."))

    run_job(session.app, tr("Copy"), in_thread(partial(format_level, session.document.level)), put)


def paste(session: Session, text: str) -> None:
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
        announce_reading(session, reading, take)

    reader = partial(read_text, text, tr("The clipboard"))
    opening.receive(session, text, partial(read_and_settle, session, reader, take))
