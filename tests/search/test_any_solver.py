"""Playback holds for solvers that the game does not ship, against a plain model of what they did."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from ratmaze.jobs import finish
from ratmaze.maze.directions import ALL_DIRECTIONS, RDLU
from ratmaze.maze.grid import Maze
from ratmaze.search import frontier, log
from ratmaze.search.cursor import Cursor
from ratmaze.search.trace import Trace
from ratmaze.solvers import SOLVERS
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, PRIORITY, PUSH, VISIT, Ending, Outcome
from ratmaze.solvers.solver import Frontier
from tests.mazes import drawn

ROOM = drawn("S..", "...", "..E")


def traced(search, kind, order=RDLU):
    return finish(Trace(ROOM, replace(SOLVERS["stack"], search=search, frontier=kind), order).complete())


@pytest.mark.parametrize("order", [RDLU, ALL_DIRECTIONS])
def test_a_rat_that_enters_each_cell_thousands_of_times(monkeypatch, order):
    monkeypatch.setattr(log, "PAGE", 100)
    rng, models = Random(1), {}

    def wander(rules):
        stack, popped = [rules.start], set()
        for step in range(1, 40_001):
            if len(stack) > 1 and rng.random() < 0.3:
                popped.add((stack[-2], stack.pop()))
                yield BACKTRACK + stack[-1]
            else:
                stack.append(stack[-1] + rng.choice(rules.moves[stack[-1]])[0])
                yield PUSH + stack[-1]
            if step < 40 or step % 3333 == 0:
                models[step] = list(stack), set(popped)
        return Ending(Outcome.GAVE_UP)

    def bits(links):
        cells = [0] * len(ROOM.tiles)
        for parent, cell in links:
            cells[cell] |= 1 << ROOM.offsets.index(cell - parent)
        return cells

    cursor = Cursor(traced(wander, Frontier.PATH, order))
    assert cursor.trace.visited == 9
    for step in rng.sample(sorted(models), len(models)):
        cursor.move_to(step)
        stack, popped = models[step]
        assert [entry.state for entry in cursor.contents()] == stack[::-1]
        assert cursor.marks.trail.tolist() == bits(pairwise(stack))
        assert cursor.marks.abandoned.tolist() == bits(popped)


@pytest.mark.parametrize("kind", [Frontier.STACK, Frontier.QUEUE, Frontier.PRIORITY_QUEUE])
@pytest.mark.parametrize("look_back", [1 << 14, 12])
def test_the_panel_lists_the_real_frontier_or_a_true_front_of_it(monkeypatch, kind, look_back):
    monkeypatch.setattr(frontier, "LONGEST_LOOK_BACK", look_back)
    rng, models, ranked = Random(2), [], kind is Frontier.PRIORITY_QUEUE

    def never_marks(rules):
        waiting = [(0, rules.start)]  # in the order of taking
        while len(models) < 600:
            _, here = waiting.pop(0)
            yield VISIT + here
            models.append(list(waiting))
            for offset, _ in rng.sample(rules.moves[here], rng.choice([1, 1, 2])):
                no_worse = [priority for priority, state in waiting if state == here + offset]
                entry = min([rng.randrange(9) * ranked, *no_worse]), here + offset
                waiting.insert(len(waiting) if kind is Frontier.QUEUE else 0, entry)
                waiting.sort(key=lambda each: each[0])
                yield from [PRIORITY + entry[0]] * ranked + [ENQUEUE + entry[1]]
                models.append(list(waiting))
        return Ending(Outcome.GAVE_UP)

    cursor = Cursor(traced(never_marks, kind))
    for step in rng.sample(range(1, 601), 200):
        cursor.move_to(step)
        shown, real = [(entry.priority or 0, entry.state) for entry in cursor.contents()], models[step - 1]
        assert (cursor.depth, shown) == (len(real), real if look_back > step else real[: len(shown)])
        marked = set(np.flatnonzero(cursor.marks.waiting).tolist())
        assert marked == {state for _, state in real} - {ROOM.start}


def test_visits_are_found_by_step_and_steps_by_visit_across_pages():
    trace = finish(Trace(Maze.of(np.zeros((150, 150))), SOLVERS["bfs"]).complete())
    visits = [number for number, step in enumerate(trace, 1) if step.kind == VISIT]
    for count in (2, 3, 8190, 8191, 8192, 8193, 20_000, 22_500):
        assert trace.log.steps_to_visit(count) == visits[count - 1]
        assert [trace.log.visited_by(visits[count - 1] - back) for back in (1, 0)] == [count - 1, count]
