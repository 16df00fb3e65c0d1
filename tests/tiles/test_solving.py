"""The rules of the tiles, against right answers and against a second, naive statement of them."""

import json
from pathlib import Path

import networkx
import numpy as np
import pytest
from hypothesis import given, settings

from ratmaze.cli import main
from ratmaze.jobs import finish
from ratmaze.maze.directions import ORDERS
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES
from ratmaze.search.cursor import Cursor
from ratmaze.search.distances import cheapest_route, costs_to_win
from ratmaze.search.narration import narrate
from ratmaze.solvers import SOLVERS
from tests.mazes import drawn, maze_in, orders, solve, tile_mazes, wins
from tests.search.test_playback import state

LEVELS = Path(__file__).parent / "levels"
FLOWS = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}


def state_graph(maze):
    """Every winning state leads on to "won" at no cost."""
    symbols = {cell: TILES[tile].symbol for cell, tile in np.ndenumerate(maze.ringed)}
    crumbs, (entrance, exit) = {cell for cell in symbols if symbols[cell] == "*"}, maze.ends
    start = tuple(entrance), frozenset(), next((cell for cell in symbols if symbols[cell] == "M"), None)

    def cat_step(cat, rat):
        for step in ((0, np.sign(rat[1] - cat[1])), (np.sign(rat[0] - cat[0]), 0)):
            if any(step) and symbols[there := (cat[0] + step[0], cat[1] + step[1])] not in "1ABC":
                return there
        return cat

    graph, todo = networkx.DiGraph(), [start]
    graph.add_nodes_from([start, "won"])
    while todo:
        here = rat, taken, cat = todo.pop()
        for down, across in FLOWS.values():
            symbol = symbols[cell := (rat[0] + down, rat[1] + across)]
            locked = symbol in "ABC" and symbol.lower() not in taken
            adrift = FLOWS.get(symbols[rat], (down, across)) != (down, across) or FLOWS.get(symbol) == (
                -down,
                -across,
            )
            if symbol == "1" or locked or adrift or cell == cat:
                continue
            has = taken | ({symbol} if symbol in "abc" else {cell} & crumbs)
            wins = cell == exit and crumbs <= has
            there = cell, has, cat if wins or not cat else cat_step(cat_step(cat, cell), cell)
            if there[2] != cell:
                todo += [there] * (there not in graph and not wins)
                graph.add_edge(here, there, cost=3 if symbol == "~" else 1, moves=1)
                graph.add_edges_from([(there, "won")] * wins, cost=0, moves=0)
    return graph, start


@settings(max_examples=400)
@given(tile_mazes(), orders)
def test_solvers_and_distances_agree_with_networkx_on_the_state_graph(maze, order):
    graph, start = state_graph(maze)
    winnable, rules = networkx.has_path(graph, start, "won"), Rules(maze, ORDERS[order])
    fewest, least = (
        networkx.shortest_path_length(graph, start, "won", weight) if winnable else None
        for weight in ("moves", "cost")
    )
    for name, solver in SOLVERS.items():
        if not solver.objection(rules):
            trace = solve(maze, name, order)
            assert wins(rules, trace.route.tolist()) == (winnable and trace.outcome != "gave-up"), name
            assert trace.route_length == fewest or not solver.fewest_moves or trace.outcome == "gave-up"
            assert trace.route_cost == least or not solver.least_cost
            assert winnable or name not in ("stack", "bfs") or trace.visited == len(graph) - 1
    to_win = finish(costs_to_win(rules))
    assert to_win.cost(rules.start) == least
    for route in (finish(to_win.route_from(rules.start)), finish(cheapest_route(rules))):
        assert (wins(rules, route.tolist()), rules.route_cost(route)) == (winnable, least or 0)


@pytest.mark.parametrize(
    ("name", "fewest", "least", "moves", "pushes", "backtracks"),
    [
        ("crumbs", 27, 27, 45, 73, 28),
        ("mud", 4, 8, 4, 4, 0),
        ("currents", 8, 8, 14, 14, 0),
        ("keys", 17, 17, 17, 22, 5),
        ("key-down-a-current", -1, None, -1, 6, 6),
        ("cat", 19, 19, 19, 19, 0),
    ],
)
def test_the_right_answers_in_the_terminal(capsys, name, fewest, least, moves, pushes, backtracks):
    def answer(solver):
        assert main(["solve", str(LEVELS / f"{name}.txt"), "--json", "--solver", solver]) == (least is None)
        return json.loads(capsys.readouterr().out)

    assert len(answer("bfs")["path"]) - 1 == fewest
    assert answer("dijkstra")["cost"] == answer("astar")["cost"] == least
    for facts in map(answer, ("stack", "recursive")):
        assert (len(facts["path"]) - 1, facts["pushes"], facts["backtracks"]) == (moves, pushes, backtracks)


@pytest.mark.parametrize("solver", ["left-hand", "right-hand", "dead-ends"])
def test_a_solver_that_makes_no_sense_says_so(capsys, solver):
    assert main(["solve", str(LEVELS / "keys.txt"), "--solver", solver]) == 2
    assert "cannot be used here" in capsys.readouterr().err
    assert main(["compare", str(LEVELS / "keys.txt")]) == 0
    assert capsys.readouterr().out.count("not usable") == 3
    assert main(["solve", str(LEVELS / "mud.txt"), "--solver", solver]) == 0


def test_the_drawing_keeps_the_tiles_and_the_trace_says_what_is_held(capsys):
    main(["solve", str(LEVELS / "keys.txt"), "--trace"])
    printed = capsys.readouterr().out
    assert "S + + A + b\n" in printed
    assert "push (1, 4) R  [keys a]" in printed
    main(["solve", str(LEVELS / "mud.txt")])
    assert "Moves: 4. Cost: 10." in capsys.readouterr().out


@pytest.mark.parametrize("solver", ["stack", "recursive", "bfs", "astar", "dijkstra"])
@settings(max_examples=15)
@given(tile_mazes(4))
def test_going_back_undoes_each_step(solver, maze):
    cursor, seen = Cursor(trace := solve(maze, solver)), []
    for step in range(min(trace.steps, 150) + 1):
        cursor.move_to(step)
        seen.append((state(cursor), cursor.state, narrate(cursor, 1)))
    for step in reversed(range(0, len(seen), 3)):
        cursor.move_to(step)
        assert (state(cursor), cursor.state, narrate(cursor, 1)) == seen[step]


def test_a_pop_puts_the_key_back_and_the_marks_are_those_of_the_present_state():
    cursor = Cursor(solve(maze_in(LEVELS / "key-down-a-current.txt")))
    cursor.move_to(3)
    assert (narrate(cursor, 1), cursor.rules.holdings(cursor.state).keys) == (
        "The way right is free: push (1, 4). It takes the key.",
        "a",
    )
    assert np.count_nonzero(cursor.present_leg) == 1
    cursor.move_to(4)
    assert (narrate(cursor, 1), cursor.rules.holdings(cursor.state).keys) == (
        "Dead end at (1, 4): back to (1, 3). The key goes back.",
        "",
    )
    assert not cursor.marks.abandoned.any()  # that cell was abandoned with the key in hand
    assert np.count_nonzero(cursor.present_leg) == 2


def test_a_cat_on_the_cheese_is_fatal_and_a_winning_move_is_safe():
    assert solve(drawn("SE.M")).route_length == 1
    assert solve(drawn("S.E.M")).route_length is None
