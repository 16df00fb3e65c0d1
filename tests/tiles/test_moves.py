"""The tables of moves and the distances, against the rule of movement taken one move at a time."""

from random import Random

import networkx
import pytest

from ratmaze.jobs import finish
from ratmaze.maze.directions import ALL_DIRECTIONS, ORDERS, RDLU
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES
from ratmaze.search.distances import WIDE, cheapest_route, costs_from_start, costs_to_win
from ratmaze.search.solution import solve
from ratmaze.solvers.bfs import BFS
from tests.mazes import drawn


def walked_graph(rules):
    """Every state that a player can reach alive."""
    graph, todo = networkx.DiGraph(), [rules.start]
    graph.add_node(rules.start)
    for here in todo:
        for way in rules.ways(here):
            if not rules.caught(there := rules.after(here, way)):
                todo += [there] * (there not in graph)
                graph.add_edge(here, there, weight=rules.cost(here, way), way=way)
    return graph


@pytest.mark.parametrize("company", ["...", "*aA", "*.M"])
@pytest.mark.parametrize("tile", TILES, ids=lambda tile: tile.symbol)
def test_each_move_ends_next_door_at_the_tiles_cost_and_is_in_the_tables(tile, company):
    company = company.replace("M", ".") if tile.cat else company
    rules = Rules(drawn("S.....", f".{tile.symbol}..#.", "....#.", f"E..{company}"))
    maze, cell, graph, into = rules.maze, rules.states.cell, walked_graph(rules), finish(rules.moves_into())
    for here in graph:
        moves = tuple((there - here, move["weight"]) for there, move in graph[here].items())
        assert rules.moves[here] == rules[here] == moves
        assert (here in rules.goals) == rules.won(here)
        for there, move in graph[here].items():
            assert cell(there) == cell(here) + maze.offsets[move["way"]]
            assert move["weight"] == TILES[maze.tiles[cell(there)]].cost
            assert (here - there, move["weight"]) in into[there]


def scattered(seed, things):
    rng = Random(seed)
    cells = rng.choices("." * 12 + "##" + ">v<^" * (seed % 2), k=15 * 17)
    for place, thing in zip(rng.sample(range(len(cells)), len(cells)), "SE" + things, strict=False):
        cells[place] = thing
    return drawn(*(cells[first : first + 17] for first in range(0, len(cells), 17)))


@pytest.mark.parametrize("things", ["****", "**abAAAAABBBBC", "***aAAA" + "~" * 40])
@pytest.mark.parametrize(("seed", "order"), [(1, RDLU), (2, ORDERS["ULDR"]), (3, ALL_DIRECTIONS)])
def test_distances_by_whole_frontiers_are_those_of_networkx(seed, order, things):
    rules = Rules(scattered(seed, things), order)
    graph = walked_graph(rules)
    from_start = networkx.single_source_dijkstra_path_length(graph, rules.start)
    to_win = networkx.multi_source_dijkstra_path_length(graph.reverse(), set(filter(rules.won, graph)))
    assert len(graph) > WIDE * max(from_start.values()), "so some frontiers are wide"
    forwards, backwards = finish(costs_from_start(rules)), finish(costs_to_win(rules))
    assert all(forwards.cost(state) == from_start.get(state) for state in range(rules.states.size))
    assert all(backwards.cost(state) == to_win.get(state) for state in graph)
    assert set(forwards.cells_reached().nonzero()[0]) == set(map(rules.states.cell, graph))
    if not rules.maze.weighted:
        assert finish(cheapest_route(rules)).tolist() == finish(solve(rules, BFS)).route.tolist()
