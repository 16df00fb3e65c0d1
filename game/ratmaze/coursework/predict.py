"""Predict: a class says which way the solver goes next, and is told why it was right or wrong.

A solver that walks is asked about each move, on or back. Any other is asked which neighbour it adds next.
Steps that have no direction, such as taking a cell from a queue, are played without a question.
"""

from typing import NamedTuple

from ratmaze.i18n import tr
from ratmaze.jobs import Task
from ratmaze.maze.directions import Direction
from ratmaze.maze.tiles import WALL
from ratmaze.search.cursor import Cursor
from ratmaze.search.narration import WAY_NAMES
from ratmaze.search.playback import THE_END, Playback
from ratmaze.search.trace import find_step
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, PUSH
from ratmaze.solvers.solver import TRAIL_TERMS, Frontier

ASKED_ABOUT = (PUSH, BACKTRACK, ENQUEUE)


class Guess(NamedTuple):
    state: int  # from which the move is made
    way: Direction  # the right answer
    backtrack: bool


class Feedback(NamedTuple):
    right: bool | None  # None if the move was only shown
    text: str
    cell: str  # the one that was asked about, as it is written


class Prediction:
    def __init__(self, playback: Playback, origin: int) -> None:
        """Begins at the step that the playback has reached."""
        self.playback, self.origin = playback, origin
        self.right = self.asked = 0
        self.feedback: Feedback | None = None
        self._passed: list[int] = []  # the step of each question that is behind us
        self._unseen = playback.step  # a move before this step has been seen, and does not score
        playback.seek(playback.step)
        self._look_from(playback.step)

    @property
    def _cursor(self) -> Cursor:
        return self.playback.cursors[0]

    def _look_from(self, step: int) -> None:
        self._next = Task(find_step(self._cursor.trace, ASKED_ABOUT, step))
        self.work()

    @property
    def busy(self) -> bool:
        """Whether it is still on its way to the next question, or to the end."""
        return not (self.question or self._cursor.outcome) or not self._next.done

    def work(self) -> bool:
        """Do a little of that; False when there is no more to do."""
        if not self._next.done and not self._next.advance():
            wanted = THE_END if self._next.result is None else self._next.result
            self.playback.step_by(wanted - self.playback.goal)
        if self.busy:
            self.playback.work()
        return self.busy

    @property
    def question(self) -> Guess | None:
        cursor = self._cursor
        if self._next.result != cursor.step:
            return None
        kind, state, way = cursor.trace.step(cursor.step)
        if kind == BACKTRACK:
            return Guess(state, way.opposite, True)
        # After filling dead ends the rat is not yet back at the entrance, where its stack begins.
        return Guess(cursor.contents()[0].state if kind == PUSH else cursor.state, way, False)

    @property
    def prompt(self) -> str:
        if not (question := self.question):
            return "" if self.busy else tr("The search is over.")
        cell = self._label(question.state)
        if self._cursor.trace.solver.walks:
            return tr("Which way does it go from {cell}?", cell=cell)
        return tr("Which neighbour of {cell} is added next?", cell=cell)

    def guess(self, way: Direction) -> None:
        if not (question := self.question):
            return
        right = way == question.way
        if self._cursor.step >= self._unseen:
            self.right, self.asked = self.right + right, self.asked + 1
        if right:
            self._go_on(question, True, tr("Correct. {why}", why=self._why(question)))
        else:
            why = self._why_not(question, way)
            self._go_on(question, False, tr("No, {way}. {why}", way=tr(WAY_NAMES[question.way]), why=why))

    def show(self) -> None:
        """Make the move without scoring it."""
        if question := self.question:
            self._go_on(question, None, self._why(question))

    def back(self) -> None:
        if self._passed:
            self.feedback = None
            self._look_from(self._passed.pop())

    def _go_on(self, question: Guess, right: bool | None, text: str) -> None:
        step, self.feedback = self._cursor.step, Feedback(right, text, self._label(question.state))
        self._passed.append(step)
        self._unseen = max(self._unseen, step + 1)
        self._look_from(step + 1)

    def _label(self, state: int) -> str:
        rules = self._cursor.rules
        return rules.maze.cell(rules.states.cell(state)).label(self.origin)

    def _why(self, question: Guess) -> str:
        solver = self._cursor.trace.solver
        if solver.terms is TRAIL_TERMS:
            return tr("It keeps its hand on the wall, or goes to find one.")
        if question.backtrack and self._cursor.rules.won(question.state):
            return tr("It has noted the route, and goes back for more.")
        if question.backtrack:
            return tr("No way on is left, so it goes back.")
        if solver.frontier is Frontier.PRIORITY_QUEUE:
            return tr("That is the next neighbour that is new, or now cheaper.")
        if solver.unmarks:
            return tr("That is its first untried way to an unmarked cell.")
        return tr("That is its first way to an unmarked cell.")

    def _why_not(self, question: Guess, way: Direction) -> str:
        cursor = self._cursor
        rules, solver, maze = cursor.rules, cursor.trace.solver, cursor.trace.maze
        index = rules.states.cell(question.state) + maze.offsets[way]
        cell, there = maze.cell(index).label(self.origin), rules.after(question.state, way)
        if not maze.contains(maze.cell(index)):
            return tr("Your way leads off the edge.")
        if maze.tiles[index] == WALL:
            return tr("{cell} is a wall.", cell=cell)
        if there is None:
            return tr("A door or a current bars the way to {cell}.", cell=cell)
        if rules.caught(there):
            return tr("The cat would catch it at {cell}.", cell=cell)
        if solver.terms is TRAIL_TERMS or rules.won(question.state):
            return self._why(question)
        ranked = solver.frontier is Frontier.PRIORITY_QUEUE
        order = rules.order[::-1] if ranked else rules.order
        if not question.backtrack and order.index(question.way) < order.index(way):
            stack = cursor.contents() if solver.walks else None
            if stack and len(stack) > 1 and stack[1].state == there:
                return tr("It goes back only when no way on is left.")
            return tr("It tries {first} before {second}.", first=question.way.arrow, second=way.arrow)
        if ranked:
            return tr("{cell} has been reached already, at no more cost.", cell=cell)
        if solver.unmarks and cursor.contents().place_of(index) is None:
            return tr("{cell} has been tried from here already.", cell=cell)
        return tr("{cell} is marked already.", cell=cell)
