"""The form that makes a level an Outwit puzzle."""

from ratmaze.i18n import tr
from ratmaze.maze.directions import order_name
from ratmaze.outwit.headers import Goal, parse_budget, parse_steps, parse_straight_order
from ratmaze.outwit.puzzle import Puzzle
from ratmaze.outwit.targets import Assessment
from ratmaze.ui.dialogs.form import Choice, Form, Suggestion
from ratmaze.ui.session.session import Session


def open_puzzle_form(session: Session) -> None:
    app, level = session.app, session.document.level
    now = Puzzle.of(level) or Puzzle(level.maze, 2, ())

    def submit(budget: str, goal: str, steps: str, order: str) -> None:
        if budget.strip() in ("", "0"):
            plain = Puzzle(level.maze, 0, ()).written_into(level) if level.is_puzzle else level
            session.saver.commit(plain.with_header(budget="", targets=""))
            return
        exact = parse_steps(steps) if goal == Goal.EXACT and steps.strip() else None
        puzzle = Puzzle(level.maze, parse_budget(budget), (), parse_straight_order(order), Goal(goal))
        session.saver.targets.find(puzzle, exact, lambda found: app.say(_verdict(found, exact)))

    goals = {
        Goal.MOST.value: tr("Most steps"),
        Goal.FEWEST.value: tr("Fewest steps"),
        Goal.EXACT.value: tr("Exact steps"),
    }
    rows: dict[str, str | Suggestion | Choice] = {
        tr("Wall budget"): Suggestion(str(now.budget), ("0", "1", "2", "3")),
        tr("Goal"): Choice(goals, now.goal.value),
        tr("Exact steps (empty lets the search choose)"): (
            str(now.targets[-1]) if now.goal is Goal.EXACT else ""
        ),
        tr("The solver's order: Right, Down, Left, Up"): Suggestion(
            order_name(now.order), ("RDLU", "DRUL", "LURD", "ULDR")
        ),
    }
    note = tr(
        "The player places this many walls or, for the fewest steps, knocks them out. "
        "A search sets the three targets. With 0 it is an ordinary level again."
    )
    app.open(Form(app, tr("Make it an Outwit puzzle"), rows, submit, note))


def _verdict(found: Assessment, exact: int | None) -> str:
    if found.flaw:
        return tr(found.flaw)
    if exact not in (None, found.targets[-1]):
        return tr(
            "Exactly {asked} steps makes no puzzle here, so the goal is the nearest found: {steps}.",
            asked=exact,
            steps=found.targets[-1],
        )
    if len(set(found.targets)) == 1:
        return tr("Walls make little difference here. Give the solver more room, or more walls.")
    return tr(
        "Targets: {targets} steps. Try it in the Outwit tab.", targets=" ".join(map(str, found.targets))
    )
