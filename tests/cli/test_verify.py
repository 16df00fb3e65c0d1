import json
from pathlib import Path

import pytest

from tests.cli.test_command_line import ratmaze
from tests.race.test_run_code import CLEAN, code_of


def test_a_code_is_read_from_the_arguments_a_file_or_a_pipe():
    code = code_of()
    Path("run.txt").write_text(f"试试：\r\n{code}\r\n", "utf-16")
    for done in (
        ratmaze("verify", code[:30], code[30:]),
        ratmaze("verify", "run.txt"),
        ratmaze("verify", "-", given=code),
    ):
        assert done.returncode == 0
        assert done.stdout.splitlines() == [
            "Level: 泥 {x} (2x3, carried in the code)",
            "Name: 小明",
            "Time: 0:00.68 (3 moves)",
            "Rules: Fog",
        ]


def test_json_has_the_seconds_and_a_count_of_moves():
    facts = json.loads(ratmaze("verify", code_of(), "--json").stdout)
    assert (
        facts.items() >= {"name": "小明", "seconds": 0.675, "moves": 3, "fog": True, "shipped": False}.items()
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [(code_of()[:-1], "cut short"), (code_of(CLEAN[:1]), "stops short"), ("-", "no run code")],
)
def test_a_bad_code_exits_with_2_and_the_reason(text, reason):
    done = ratmaze("verify", text, "--json", given="hello")
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr
