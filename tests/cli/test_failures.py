"""Whatever is not an answer ends with one harmless sentence and status 2."""

import subprocess
import sys
from pathlib import Path

import pytest

from ratmaze import cli
from tests.cli.test_command_line import POCKET, RATMAZE, ratmaze

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and its file names")
ESCAPE = "\x1b[2J"


def in_shell(line):
    Path("maze.txt").write_text(POCKET)
    return subprocess.run(["sh", "-c", line, "sh", *RATMAZE], capture_output=True, text=True)


@posix_only
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('"$@" solve - <&-', "standard input: it is closed"),
        ('"$@" solve - 0>other.txt', "standard input: "),
        ('"$@" solve maze.txt >&-', "Standard output is closed"),
        ('"$@" solve maze.txt 1<maze.txt', "could not be written"),
    ],
)
def test_a_stream_that_cannot_be_used(line, message):
    done = in_shell(line)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


@posix_only
def test_with_standard_error_closed_the_answer_stays_clean():
    assert in_shell('"$@" solve missing.txt 2>&-').stdout == ""
    assert in_shell('"$@" solve maze.txt 2>&-').returncode == 0


@pytest.mark.parametrize(
    ("error", "message"), [(MemoryError, "not enough memory"), (KeyError, "itself failed")]
)
def test_a_crash_is_not_passed_off_as_no_route(monkeypatch, capsys, error, message):
    def crash(*_):
        raise error

    Path("maze.txt").write_text(POCKET)
    monkeypatch.setattr("ratmaze.cli.solve.solve", crash)
    assert cli.main(["solve", "maze.txt"]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "given"),
    [
        (["solve", "-"], f"0 0 0\n0 a{ESCAPE}bc 0\n0 0 0"),
        (["solve", "-"], "0 0 0\n0 \x1bc 0\n0 0 0"),
        (["solve", "-"], "0 0 0\n0 \x9b 0\n0 0 0"),
        (["solve", f"{ESCAPE}.txt"], ""),
        (["solve", "-", ESCAPE], POCKET),
        (["solve", "-", "--solver", ESCAPE], POCKET),
        ([ESCAPE, "maze.txt"], ""),
        (["generate", "-o", f"{ESCAPE}/maze.txt"], ""),
    ],
)
def test_no_control_code_reaches_the_terminal(words, given):
    done = ratmaze(*words, given=given)
    assert done.returncode == 2
    assert done.stderr.removesuffix("\n").isprintable()


@posix_only
@pytest.mark.parametrize("text", ["", "# a note\n0 0\n1 0"])
def test_a_files_name_is_spelled_out_in_full(text):
    Path(f"a  {ESCAPE}.txt").write_text(text)
    assert r"a  \x1b[2J.txt: " in ratmaze("solve", f"a  {ESCAPE}.txt").stderr


@posix_only
@pytest.mark.parametrize(("words", "status"), [("solve nope", 2), ("solve noted.txt", 0), ("generate", 0)])
def test_a_message_that_cannot_be_written_changes_no_status(words, status):
    Path("noted.txt").write_text("S.\n#E")
    done = in_shell(f'"$@" {words} 2<maze.txt')
    assert (done.returncode, bool(done.stdout)) == (status, status == 0)
