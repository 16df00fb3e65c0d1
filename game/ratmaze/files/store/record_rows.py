"""Records as rows of the store's table. Nothing outside the store knows this form."""

import json
from typing import Any, NamedTuple

from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import Cell
from ratmaze.outwit.headers import Goal
from ratmaze.outwit.puzzle import PuzzleRecord
from ratmaze.race.course import Medal
from ratmaze.race.records import Completion, Count, MarathonRecord, RaceRecord, RushRecord
from ratmaze.race.replay import Replay
from ratmaze.race.run import REWIND, Move

Record = RaceRecord | PuzzleRecord | Completion | Count | RushRecord | MarathonRecord


class Row(NamedTuple):
    key: str  # begins with the kind of record
    score: int  # higher is better, so times, moves and misses are negated
    award: int
    proof: str  # JSON: a race's moves, a puzzle's walls, or a marathon's times
    badge: int


def best_of(kept: Row | None, later: Row) -> Row:
    if kept is None or kept == later:
        return later
    record: Any = decode(kept)  # one key, so both are of one kind
    return encode(kept.key, record.merged(decode(later)))


def encode(key: str, record: Record) -> Row:
    match record:
        case RaceRecord(ticks, medal, replay, shortest):
            return Row(key, -ticks, int(medal), _json(replay.moves), int(shortest))
        case PuzzleRecord(score, stars, walls):
            return Row(key, score, stars, _json(walls), 0)
        case Completion(moves, hinted):
            return Row(key, -moves, 0, _json(()), int(not hinted))
        case Count(value):
            return Row(key, value, 0, _json(()), 0)
        case RushRecord(mazes, ticks):
            return Row(key, -ticks, mazes, _json(()), 0)
        case MarathonRecord(best_run, best_segments):
            return Row(key, -sum(best_run), 0, _json((best_run, best_segments)), 0)


def decode(row: Row) -> Record:
    """Raises ValueError or TypeError if no record could have been written as this row."""
    key, score, award, proof, badge = row
    entries = json.loads(proof)
    numbers = [score, award, *(number for entry in entries for number in _numbers_in(entry))]
    if type(key) is str and all(type(number) is int for number in numbers) and badge in (0, 1):
        if key.startswith("race") and score < 0:
            moves = tuple(
                Move(tick, REWIND if way is None else Direction(way), ticks) for tick, way, ticks in entries
            )
            return RaceRecord(-score, Medal(award), Replay(moves), bool(badge))
        if key.startswith("outwit") and _possible_puzzle_score(key, score) and 0 <= award <= 3:
            return PuzzleRecord(score, award, tuple(Cell(*wall) for wall in entries))
        if key.startswith("play") and score < 0:
            return Completion(-score, not badge)
        if key.startswith("count") and score >= 0:
            return Count(score)
        if key.startswith("rush") and score <= 0 <= award:
            return RushRecord(award, -score)
        if key.startswith("marathon") and all(ticks > 0 for entry in entries for ticks in entry):
            return MarathonRecord(*map(tuple, entries))
    raise ValueError(row)


def _numbers_in(entry: list[object]) -> list[object]:
    """A move that winds the trail back has no direction."""
    return entry[::2] if len(entry) == 3 and entry[1] is None else entry


def _possible_puzzle_score(key: str, score: int) -> bool:
    return score <= 0 if Goal.FEWEST in key or Goal.EXACT in key else score >= 0


def _json(entries: tuple[tuple[int | None, ...], ...]) -> str:
    return json.dumps(entries, separators=(",", ":"))
