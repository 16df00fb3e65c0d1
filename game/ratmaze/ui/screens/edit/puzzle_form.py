"""The form that makes a level an Outwit puzzle."""

from ratmaze.i18n import tr
from ratmaze.outwit.puzzle import parse_budget
from ratmaze.outwit.targets import Assessment
from ratmaze.ui.dialogs.form import Form, Suggestion
from ratmaze.ui.session.session import Session


def open_puzzle_form(session: Session) -> None:
    app = session.app

    def announce(found: Assessment) -> None:
        targets = session.document.level.header["targets"]
        if found.flaw:
            app.say(tr(found.flaw))
        elif len(set(found.targets)) == 1:
            app.say(tr("Walls make little difference here. Give the solver more room, or more walls."))
        else:
            app.say(tr("Targets: {targets} steps. Try it in the Outwit tab.", targets=targets))

    def submit(budget: str) -> None:
        if budget.strip() in ("", "0"):
            session.saver.commit(session.document.level.with_header(budget="", targets=""))
        else:
            session.saver.targets.find(parse_budget(budget), announce)

    note = tr(
        "The player places this many walls to slow the stack solver down. "
        "A search sets the three targets. With 0 it is an ordinary level again."
    )
    rows = {
        tr("Wall budget"): Suggestion(session.document.level.header.get("budget", "2"), ("0", "1", "2", "3"))
    }
    app.open(Form(app, tr("Make it an Outwit puzzle"), rows, submit, note))
