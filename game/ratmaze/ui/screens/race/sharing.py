"""Copying a run as a code, under the player's name."""

from collections.abc import Callable

from ratmaze.i18n import Problem, one_line, tr
from ratmaze.race.records import Standing
from ratmaze.race.run import short_text
from ratmaze.race.run_code import LONGEST_NAME, encode_run
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.form import Form
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.clipboard import copy_text
from ratmaze.ui.toolkit.commands import Command


def ask_for_name(app: App, then: Callable[[], object] = lambda: None) -> None:
    def take(typed: str) -> None:
        if not 1 <= len(name := one_line(typed)) <= LONGEST_NAME:
            raise Problem(tr("a name has from 1 to {most} characters", most=LONGEST_NAME))
        app.store.set("player_name", name)
        with app.reporting_problems():
            then()

    note = tr("Friends see it on your ghost.")
    app.open(Form(app, tr("Who is running?"), {tr("Your name"): app.settings.player_name}, take, note))


def copy_run(session: Session, run: Standing) -> None:
    app, document = session.app, session.document

    def copy() -> None:
        name, level = app.settings.player_name, document.level.with_header(title=document.name)
        carried = document.edited or not document.shipped
        copy_text(encode_run(name, level, run.fog, run.follow_corridors, run.replay, carried))
        text = tr(
            "Copied: {name}, {time}. Send it to a friend.", name=name, time=short_text(run.replay.ticks)
        )
        app.say(text, Command("Change name…", action=lambda: ask_for_name(app, copy)))

    if app.settings.player_name:
        copy()
    else:
        ask_for_name(app, copy)
