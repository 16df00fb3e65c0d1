"""What stands in for the timeline in Predict: the arrows, the question, the feedback and the score."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from ratmaze.coursework.predict import Prediction
from ratmaze.i18n import tr
from ratmaze.maze.directions import Order, has_diagonals
from ratmaze.ui.board.viewport import ARROWS
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import BODY, STRONG
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import cut_left, cut_right, cut_top, grid


class PredictBar:
    def __init__(self, prediction: Prediction, order: Order, leave: Callable[[], object]) -> None:
        self.prediction = prediction
        table = Layer()
        add, self.commands = table.command, table.commands
        add("Predict the next move", "", None, gesture=ARROWS)
        if has_diagonals(order):
            add("Diagonals, on the keypad", "", None, gesture="7 9 1 3")
        self._guesses = {way: add("", way.arrow, partial(prediction.guess, way)) for way in order}
        self.forward = add("Show the move, for no score", Action.USE, prediction.show)
        self.back = add("Step back", Action.STEP_BACK, prediction.back)
        add("Stop predicting", Action.CANCEL, leave)

    def beside(self, others: Iterable[Command]) -> list[Command]:
        """Its own commands, and those others whose keys it leaves free."""
        taken = {key for command in self.commands for key in command.keys}
        return self.commands + [command for command in others if taken.isdisjoint(command.keys)]

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        theme, prediction = canvas.theme, self.prediction
        canvas.box(panel, theme.panel)
        bar = panel.inflate(-20, -8)
        places = grid(cut_left(bar, 106, 16), 9, 3, (bar.h - 4) / 3, 2)
        for way, command in self._guesses.items():
            place = places[4 + 3 * way.delta[0] + way.delta[1]]
            ink = widgets.face(canvas, place, False, widgets.clickable(canvas, place, command), 6)
            canvas.text(way.arrow, place.center, STRONG, ink, CENTRE)
        score = f"{prediction.right} / {prediction.asked}"
        widgets.figure(canvas, cut_right(bar, 100, 10), tr("Correct"), score)
        line = cut_top(bar, 28)
        canvas.text(prediction.prompt, line.midleft, STRONG._replace(size=16), room=line.w)
        if feedback := prediction.feedback:
            ink = {True: theme.good, False: theme.bad, None: theme.dim}[feedback.right]
            canvas.paragraph(feedback.text, bar, BODY, ink)
        elif prediction.question:
            hint = tr("Answer with the arrows. Space shows the move, for no score.")
            canvas.paragraph(hint, bar, BODY, theme.dim)
