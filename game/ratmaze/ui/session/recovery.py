"""Offering back the drafts that a crash or a kill left behind."""

from collections.abc import Iterator
from functools import partial

from ratmaze.files.document import Document
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.commands import Action, Command


def offer_drafts(session: Session, drafts: Iterator[tuple[Draft, Document | None]]) -> None:
    """After a crash or a kill. Until it is restored or discarded, a draft stays on disk."""
    if not (found := next(drafts, None)):
        return
    draft, document = found

    def discard() -> None:
        draft.drop()
        offer_drafts(session, drafts)

    def put_off() -> None:
        draft.close()
        offer_drafts(session, drafts)

    if document is None:
        dismissal = Command("OK", action=put_off)
        session.app.open(
            Question(session.app, tr("A draft cannot be restored"), draft.trouble, dismissal=dismissal)
        )
        return
    answers = (
        Command(
            "Restore",
            (Action.CONFIRM,),
            lambda: session.saver.when_safe(partial(session.begin, document, "edit", draft)),
        ),
        Command("Discard", ("D",), discard),
    )
    text = tr("Ratmaze was closed while “{name}” had unsaved changes.", name=document.name)
    text = f"{text}\n{draft.trouble}".strip()
    later = Command("Later", action=put_off)
    session.app.open(Question(session.app, tr("Restore your work?"), text, *answers, dismissal=later))
