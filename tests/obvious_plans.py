"""What a player does who does not stop to think. Each plan gives its cost, with every tie in its favour."""

from functools import cache
from math import inf

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.rules import Rules, open_ways
from ratmaze.maze.tiles import TILES, WALL


def moves_from(source, neighbours):
    moves, queue = {source: 0}, [source]
    for here in queue:
        for there in neighbours(here):
            if there not in moves:
                moves[there] = moves[here] + 1
                queue.append(there)
    return moves


def nearest_first(maze, every_key):
    """By the fewest moves to the nearest crumb, and at last to the cheese, heedless of mud and the cat.

    Keys are picked up like crumbs, or else only when there is nothing else to go for.
    """
    rules = Rules(maze)
    cell_of = rules.states.cell

    def neighbours(state, cell):
        cells = [cell + maze.offsets[way] for way in open_ways(maze, cell)]
        doors = [TILES[maze.tiles[there]].needs for there in cells]
        return [there for there, key in zip(cells, doors, strict=True) if not key or rules.holds(state, key)]

    @cache
    def cost_from(state):
        if rules.won(state):
            return 0
        moves = moves_from(cell_of(state), lambda cell: neighbours(state, cell))
        food = [crumb for crumb in rules.crumbs if not rules.holds(state, crumb)] or [maze.exit]
        keys = maze.find(lambda tile: tile.gives and not rules.holds(state, tile.gives))
        food, keys = moves.keys() & food, moves.keys() & keys
        goals = food | keys if every_key else food or keys
        costs = {state: 0}
        for number in range(1, min(map(moves.get, goals), default=0) + 1):
            arrivals = [
                (here + offset, so_far + cost)
                for here, so_far in costs.items()
                for offset, cost in rules.moves[here]
                if moves.get(cell_of(here + offset)) == number
            ]
            costs = dict(sorted(arrivals, reverse=True))  # the cheapest comes last, and stays
        return min(
            (cost + cost_from(end) for end, cost in costs.items() if cell_of(end) in goals), default=inf
        )

    return cost_from(rules.start)


def towards_the_cheese(maze):
    """At each fork, the way that would be shortest if there were no currents; never back to a cell."""
    rules = Rules(maze)
    sides = [maze.offsets[way] for way in DIRECTIONS]
    left = moves_from(
        maze.exit, lambda cell: [cell + side for side in sides if maze.tiles[cell + side] != WALL]
    )

    def cost_from(here, seen):
        if here == maze.exit:
            return 0
        onward = {rules.after(here, way) for way in rules.ways(here)} - seen
        least = min(map(left.get, onward), default=0)
        return min(
            (1 + cost_from(cell, seen | {cell}) for cell in onward if left[cell] == least), default=inf
        )

    return cost_from(maze.start, {maze.start})


def obvious_cost(maze):
    """Of the best of the plans that suit the maze; infinite if they all fail."""
    if all(tile.name in ("floor", "wall", "current") for tile in maze.kinds):
        return towards_the_cheese(maze)
    return min(nearest_first(maze, every_key) for every_key in (False, True))
