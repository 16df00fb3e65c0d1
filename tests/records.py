"""Records for levels that a test or a benchmark has no time to play."""

from ratmaze.files.document import open_document
from ratmaze.jobs import finish
from ratmaze.outwit.puzzle import Puzzle, PuzzleRecord
from ratmaze.puzzles.stars import least_cost
from ratmaze.race.records import Completion, completion_key


def record_wins(store, paths, extra_moves=0):
    for level in (open_document(path).level for path in paths):
        if puzzle := Puzzle.of(level):
            cells = (puzzle.maze.cell(index) for index in range(len(puzzle.maze.tiles)))
            wall = next(filter(puzzle.may_change, cells))
            store.offer(puzzle.key, PuzzleRecord(puzzle.score(puzzle.best_target), 3, (wall,)))
        else:
            moves = finish(least_cost(level.maze)) + extra_moves
            store.offer(completion_key(level.maze), Completion(moves, False))
