"""What the results card says about a race."""

from collections.abc import Sequence

from ratmaze.i18n import joined, phrase, tr
from ratmaze.race.course import Loss, Medal
from ratmaze.race.race import Race
from ratmaze.race.run import clock_text, short_text
from ratmaze.ui.screens.common.result import Result
from ratmaze.ui.screens.race.hud import MEDAL_NAMES
from ratmaze.ui.screens.race.losses import loss_lines


def race_result(race: Race, losses: Sequence[Loss], among_friends: str = "") -> Result:
    medal = race.course.medal(race.tick)
    if race.rival_time is None:
        headline = tr("You won: the solver gave up")
    else:
        won = phrase("You won by {gap} s") if race.won else phrase("The solver won by {gap} s")
        headline = tr(won, gap=short_text(abs(race.rival_time - race.tick)))
    standing, praise = [tr("{medal} medal.", medal=tr(MEDAL_NAMES[medal]))], []
    if race.practice:
        standing = [tr("Practice: no record.")]
    elif medal < Medal.PAR:
        better = Medal(medal + 1)
        gap = short_text(race.tick - race.course.time_for(better))
        standing.append(tr("{medal} is {gap} s away.", medal=tr(MEDAL_NAMES[better]), gap=gap))
    if race.counts and (race.best is None or race.tick < race.best.ticks):
        praise.append(tr("A new best!"))
    if race.took_best_route:
        praise.append(tr("Cheapest route!") if race.maze.weighted else tr("Shortest route!"))
    remarks = filter(None, (joined(*standing), joined(*praise), among_friends))
    return Result(
        headline,
        clock_text(race.tick),
        "\n".join(remarks),
        loss_lines(losses),
        None if race.practice else medal,
    )
