"""`ratmaze verify`: replay a run code through the rules, and say whose run it is and how fast."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace

from ratmaze.cli.maze_input import STANDARD_INPUT, read_given
from ratmaze.files import disk
from ratmaze.files.received_runs import read_run
from ratmaze.i18n import Problem, tr
from ratmaze.race.records import rules_text
from ratmaze.race.run import TICKS_PER_SECOND, clock_text
from ratmaze.race.run_code import count_runs


def describe(parser: ArgumentParser) -> None:
    parser.description = tr("Replay a run code through the rules, and print its level, name and time.")
    parser.add_argument(
        "code", metavar="CODE", nargs="+", help=tr("the code, a file that holds it, or - for standard input")
    )
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object and nothing else"))


def run(arguments: Namespace) -> int:
    text = _text_of(" ".join(arguments.code))
    if not (received := read_run(text)):
        raise Problem(tr("There is no run code in that. A code begins with RMZrun."))
    code, document = received
    maze, ticks, moves = document.level.maze, code.replay.ticks, len(code.replay.moves)
    if arguments.json:
        facts = {
            "level": document.name,
            "shipped": document.shipped,
            "rows": maze.rows,
            "cols": maze.cols,
            "maze": code.fingerprint.hex(),
            "name": code.name,
            "seconds": ticks / TICKS_PER_SECOND,
            "moves": moves,
            "fog": code.fog,
            "follow_corridors": code.follow_corridors,
        }
        print(json.dumps(facts))
        return 0
    # A carried maze may bear any title, even that of a shipped level.
    carried = tr(
        "{title} ({rows}x{cols}, carried in the code)", title=document.name, rows=maze.rows, cols=maze.cols
    )
    print(tr("Level: {level}", level=document.name if document.shipped else carried))
    print(tr("Name: {name}", name=received.name))
    print(tr("Time: {time} ({moves} moves)", time=clock_text(ticks), moves=moves))
    print(tr("Rules: {rules}", rules=rules_text(code.fog, code.follow_corridors)))
    return 0


def _text_of(given: str) -> str:
    if given == STANDARD_INPUT and sys.stdin and sys.stdin.isatty():
        return sys.stdin.read()
    if count_runs(given) and not os.path.isfile(given):  # noqa: PTH113 - never raises
        return given
    return disk.decode(*read_given(given))
