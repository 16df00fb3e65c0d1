"""The bar under a search: its buttons, speed, timeline and counters, or in Predict, the question."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

import pygame
from pygame import FRect

from ratmaze.coursework.predict import Prediction
from ratmaze.i18n import phrase, tr
from ratmaze.maze.directions import Order, has_diagonals
from ratmaze.search.playback import FLAT_OUT, THE_END, Playback
from ratmaze.search.trace import Sample
from ratmaze.ui.board.palette import plain_palette
from ratmaze.ui.board.viewport import ARROWS
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot, Point, to_pixels
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import HEADING, KEY, SMALL, STRONG
from ratmaze.ui.toolkit.layer import Layer
from ratmaze.ui.toolkit.layout import columns, cut_bottom, cut_left, cut_right, grid
from ratmaze.ui.toolkit.theme import Theme, mix

HEIGHT = 78


class Transport:
    """Adds the playback's commands to a screen's table, and draws their buttons."""

    def __init__(self, screen: Layer, playback: Playback) -> None:
        self.playback = playback
        add = screen.command
        self.toggle = add("Play or pause", Action.USE, lambda: self.playback.toggle())
        self.back = add(
            "Step back", Action.LEFT, lambda: self.playback.step_by(-1), icon="back", repeats=True
        )
        self.forward = add(
            "Step forward", Action.RIGHT, lambda: self.playback.step_by(1), icon="next", repeats=True
        )
        self.home = add("To the start", "Home", lambda: self.playback.seek(0), icon="first")
        self.end = add("To the end", "End", lambda: self.playback.seek(THE_END), icon="last")
        self.backtrack = add(
            "Next backtrack",
            "B",
            lambda: self.playback.seek_backtrack(),
            lambda: self.playback.backtracks,
            "backtrack",
        )
        self.slower = add("Slower", "-", lambda: self.playback.change_speed(-1), icon="minus")
        self.faster = add("Faster", "+", lambda: self.playback.change_speed(1), icon="plus")

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        canvas.box(panel, canvas.theme.panel)
        bar, playback, roomy = panel.inflate(-20, -16), self.playback, panel.w > 900
        buttons = self.home, self.back, self.toggle, self.forward, self.end, self.backtrack
        playing, (side, gap) = not (playback.paused or playback.at_end), (34, 4) if roomy else (28, 1)
        widgets.player_buttons(canvas, bar, buttons, self.toggle, playing, side, gap)
        speed = cut_left(bar, 124 if roomy else 104, 8)
        rate = phrase("{speed} cells/s") if playback.by_visits else phrase("{speed} steps/s")
        text = tr("top speed") if playback.speed == FLAT_OUT else tr(rate, speed=_short(playback.speed))
        canvas.text(
            text, (speed.centerx, speed.y + 16), STRONG._replace(size=13.5), align=CENTRE, room=speed.w
        )
        for command, place in zip(
            (self.slower, self.faster),
            columns(FRect(speed.centerx - 33, speed.y + 31, 66, 25), 2),
            strict=True,
        ):
            widgets.icon_button(canvas, place, command)
        cursor = playback.cursors[0]
        if playback.by_visits:
            counters = [(tr("Visited"), max(each.visited for each in playback.cursors))]
        else:
            terms, tally = cursor.trace.solver.terms, cursor.tally
            counters = [
                (tr("Step"), cursor.step),
                (tr(terms.added), tally.pushes),
                (tr(terms.removed), tally.removals),
            ]
        widths = [
            max(92 if roomy else 58, canvas.measure(label.upper(), HEADING) + 10) for label, _ in counters
        ]
        strip = cut_right(bar, sum(widths), 22 if roomy else 12)
        for (label, value), width in zip(counters, widths, strict=True):
            widgets.figure(canvas, cut_left(strip, width).inflate(-4, 0), label, str(value))
        self._draw_timeline(canvas, bar)

    def _draw_timeline(self, canvas: Canvas, rect: FRect) -> None:
        playback, theme, total = self.playback, canvas.theme, max(1, self.playback.known_beats)
        canvas.hotspots.append(
            Hotspot("timeline", rect.inflate(14, 10), drag=partial(self._drag, rect), focusable=False)
        )
        place, share = to_pixels(rect, canvas.scale), playback.beat / total
        traces = [cursor.trace for cursor in playback.cursors]
        deepest = max(trace.deepest for trace in traces)
        plots = tuple(tuple(trace.plot) for trace in traces)
        to_come, gone = _plots(plots, (total, deepest), place.size, theme, max(1, round(1.6 * canvas.scale)))
        canvas.surface.blit(to_come, place)
        canvas.surface.blit(gone, place, (0, 0, round(share * place.w), place.h))
        labels = [tr(trace.solver.terms.plot) for trace in traces]
        canvas.text(" / ".join(dict.fromkeys(labels)), (rect.x, rect.y + 6), KEY, theme.dim, room=rect.w)
        canvas.box(FRect(rect.x + share * rect.w - 1.5, rect.y + 15, 3, rect.h - 13), theme.accent_text, 1.5)

    def _drag(self, rect: FRect, pointer: Point) -> None:
        self.playback.seek(round(min(1, (pointer[0] - rect.x) / rect.w) * self.playback.known_beats))


def _short(speed: float) -> str:
    return f"{speed / 1000:g}k" if speed >= 10_000 else f"{speed:g}"


@lru_cache(1)
def _plots(
    plots: tuple[tuple[Sample, ...], ...],
    extent: tuple[int, int],
    size: tuple[int, int],
    theme: Theme,
    thickness: int,
) -> tuple[pygame.Surface, pygame.Surface]:
    """The whole plot twice: as it looks ahead of the present step, and behind it."""
    to_come, gone = pygame.Surface(size, 0, 32), pygame.Surface(size, 0, 32)
    to_come.fill(theme.panel)
    gone.fill(theme.panel)
    floor, palette = size[1] - 2 * thickness, plain_palette(theme)
    for samples, colour in zip(plots, (palette.trail, palette.rival), strict=False):
        # A queue's length flickers at every step, so each few pixels show the most that they cover.
        peaks: dict[int, tuple[float, int]] = {}
        for step, visited, depth in samples:
            x = size[0] * (visited - 1 if len(plots) > 1 else step) / extent[0]
            peaks[int(x / 3)] = x, max(depth, peaks.get(int(x / 3), (0, 0))[1])
        points = [(x, floor * (1 - 0.7 * depth / extent[1])) for x, depth in [(0, 1), *peaks.values()]]
        if colour == palette.trail:
            pygame.draw.polygon(
                gone, mix(theme.panel, colour, 0.25), [(0, floor), *points, (points[-1][0], floor)]
            )
        for surface, ink in ((to_come, theme.faint), (gone, colour)):
            for drop in range(thickness):
                pygame.draw.aalines(surface, ink, False, [(x, y + drop) for x, y in points])
    return to_come, gone


class PredictBar:
    """It stands in for the timeline in Predict: the arrows, the question, the feedback and the score."""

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
        # What is said of the last question names its cell, and stands above the new one.
        line = cut_bottom(bar, 28)
        canvas.text(prediction.prompt, line.midleft, STRONG._replace(size=16), room=line.w)
        if feedback := prediction.feedback:
            ink = {True: theme.good, False: theme.bad, None: theme.dim}[feedback.right]
            text = tr("Last question, at {cell}: {feedback}", cell=feedback.cell, feedback=feedback.text)
        elif prediction.question:
            ink, text = theme.dim, tr("Answer with the arrows. Space shows the move, for no score.")
        else:
            return
        spare = max(0, bar.h - canvas.height_of(text, bar.w, SMALL))
        canvas.paragraph(text, bar.move(0, spare / 2), SMALL, ink)
