"""A worksheet's counts and table, and the awkward answers of answers.toml."""

import json
import tomllib
from pathlib import Path

import pytest

from ratmaze.cli import main
from ratmaze.solvers import SOLVERS

AWKWARD = tomllib.loads(Path(__file__).with_name("answers.toml").read_text("utf-8"))
MAZE = "0 0 0\n0 1 1\n0 0 0\n"
ROUTE = "Route: (1,1) (2,1) (3,1) (3,2) (3,3)"
COUNTS = "Moves 4 Pushes 6 Backtracks 2"
TABLE = """0 start (1,1) 1
1 push (1,2) 2
2 push (1,3) 3
3 pop (1,3) 2
4 pop (1,2) 1
5 push (2,1) 2
6 push (3,1) 3
7 push (3,2) 4
8 push (3,3) 5"""
QUEUE = "1 (1,1) (1,2) (2,1)\n2 (1,2) (1,3)\n3 (2,1) (3,1)\n4 (1,3)\n5 (3,1) (3,2)\n6 (3,2) (3,3)\n7 (3,3)"


@pytest.fixture
def check(capsys):
    def check(*lines, maze=f"solver: stack\n{MAZE}", flags=""):
        Path("maze.txt").write_text(maze, "utf-8")
        Path("answer.txt").write_text("\n".join(lines), "utf-8")
        main(["check", "maze.txt", "answer.txt", "--json", *flags.split()])
        return json.loads(capsys.readouterr().out)[0]

    return check


def parts(facts):
    return facts["verdict"], facts["route"], facts["counts"], facts["table"]


@pytest.mark.parametrize("answer", AWKWARD["answer"], ids=range(len(AWKWARD["answer"])))
def test_an_awkward_answer_gets_its_true_verdict(check, answer):
    verdict = check(answer["text"], maze=AWKWARD["mazes"][answer["maze"]], flags=answer.get("flags", ""))[
        "verdict"
    ]
    allowed = ["exact", "valid"] if answer["right"] else ["wrong"]
    assert verdict in allowed + ["unreadable"] * answer.get("may_be_unreadable", False)


def test_the_verdict_says_which_parts_were_given(check):
    assert parts(check(ROUTE)) == ("exact", True, None, None)
    assert parts(check(TABLE)) == ("exact", None, None, True)
    whole = check(ROUTE, COUNTS, TABLE)
    assert parts(whole) == ("exact", True, True, True)
    assert whole["reason"].endswith("Marked: the route, the counts, the table.")


@pytest.mark.parametrize(
    ("counts", "reason"),
    [
        ("Moves 99 Pushes 6 Backtracks 2", "Moves should be 4, not 99."),
        ("4 moves, 6 pushes, 3 backtracks", "Backtracks should be 2, not 3."),
        ("移动次数：4\n入栈次数：7\n回溯次数：2", "Pushes should be 6, not 7."),
    ],
)
def test_a_wrong_count_is_named(check, counts, reason):
    facts = check(ROUTE, counts, TABLE)
    assert parts(facts) == ("wrong", True, False, True)
    assert facts["reason"].startswith(reason)


@pytest.mark.parametrize(
    ("right", "wrong", "row"),
    [
        ("3 pop (1,3) 2", "3 pop (1,3) 3", 3),
        ("4 pop", "4 push", 4),
        ("(3,1) 3", "(2,2) 3", 6),
        ("\n8 push (3,3) 5", "", 8),
        ("(3,3) 5", "(3,3) 5\n9 pop (3,3) 4", 9),
    ],
)
def test_the_first_wrong_row_is_named(check, right, wrong, row):
    facts = check(ROUTE, COUNTS, TABLE.replace(right, wrong))
    assert (*parts(facts), facts["row"]) == ("wrong", True, True, False, row)


@pytest.mark.parametrize("slip", ["3 ppo (1,3) 2", "3 pop (1.3) 2", "3 pop (13) 2", "..."])
def test_a_mistyped_row_is_not_a_wrong_one(check, slip):
    facts = check(ROUTE, TABLE.replace("3 pop (1,3) 2", slip))
    assert (facts["verdict"], facts["line"]) == ("unreadable", 5)


def test_a_queues_table_has_a_row_for_each_cell_taken_out(check):
    maze = f"solver: bfs\n{MAZE}"
    assert parts(check(ROUTE, "Enqueued 6 Dequeued 6", QUEUE, maze=maze)) == ("exact", True, True, True)
    assert check(ROUTE, QUEUE.replace("(1,2) (2,1)", "(2,1) (1,2)"), maze=maze)["row"] == 1
    assert check(ROUTE, QUEUE.replace("4 (1,3)", "4 (1,3) (2,3)"), maze=maze)["row"] == 4


def test_away_from_a_worksheet_a_program_may_search_and_count_as_it_likes(check):
    log = TABLE.replace("1 push (1,2) 2\n2 push (1,3) 3\n3 pop (1,3) 2\n4 pop (1,2) 1\n", "")
    assert parts(check(log, "Pushes: 5", ROUTE, maze=MAZE)) == ("exact", True, None, None)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("flags", ["", "--language zh --origin 0"])
@pytest.mark.parametrize("rows", ["0 0 0 0 1\n0 1 0 1 0\n0 1 0 0 0\n0 0 1 1 0\n", "0 0 0\n0 1 1\n0 1 0\n"])
def test_our_own_trace_passes(check, capsys, solver, flags, rows):
    maze = f"solver: {solver}\n{rows}"
    Path("maze.txt").write_text(maze)
    main(["solve", "maze.txt", "--trace", *flags.split()])
    facts = check(capsys.readouterr().out, maze=maze)
    assert facts["verdict"] == "exact", facts["reason"]
    assert facts["table"]


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ("移动次数 4 入栈 6 次 回溯 2 次", "exact"),
        ("Moves 4 Pushes 6 Backtracks 2 times", "exact"),
        ("Moves ___99___ Pushes ___6___ Backtracks __2__", "wrong"),
        ("移动次数 99 步", "wrong"),
        ("Moves Pushes Backtracks\n4 6 2", "exact"),
        ("Moves Pushes Backtracks\n5 6 2", "wrong"),
        ("Moves 5-1=4", "unreadable"),
        ("Moves 4 Pushes 1O", "unreadable"),
        ("Moves 4 Pushs 99 Backtraks 7", "unreadable"),
        ("Moves 4 Moves 99", "unreadable"),
    ],
)
def test_counts_are_marked_only_if_labels_and_numbers_pair_off(check, counts, verdict):
    assert check(ROUTE, counts)["verdict"] == verdict


@pytest.mark.parametrize("table", [TABLE.replace("\n2 push", "  2 push"), TABLE.replace("(3,1)", "(3,11)")])
def test_a_table_typed_across_or_with_a_doubled_digit_is_not_wrong(check, table):
    assert check(ROUTE, table)["verdict"] == "unreadable"


@pytest.mark.parametrize("text", ["路线（没有则写“无”） 无", "The route, if there is one: none"])
def test_the_sheets_own_prompt_may_lead_no_route(check, text):
    assert check(text, maze="solver: stack\n0 1 0\n1 1 0\n0 0 0\n")["verdict"] == "exact"
