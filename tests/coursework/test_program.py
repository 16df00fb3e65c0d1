"""Running a program that does not behave."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ratmaze.cli.program import MAX_OUTPUT, Excess, execute
from ratmaze.i18n import Problem

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals or sessions")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")

# It holds a port for as long as it lives, which can be seen on any system, and is not true of a zombie.
LINGERER = (
    "import os, socket, time; server = socket.create_server(('127.0.0.1', 0));"
    "print(server.getsockname()[1], file=open('part', 'w')); os.rename('part', 'port'); time.sleep(60)"
)
PARENT = (
    f"import os, subprocess, sys, time; subprocess.Popen([sys.executable, '-c', {LINGERER!r}])\n"
    "while not os.path.exists('port'): time.sleep(0.01)\n"
)


def python(code, *words, given="", timeout=30):
    return execute([sys.executable, "-c", code, *words], given, timeout)


def eventually(is_true):
    return any(is_true() or time.sleep(0.02) for _ in range(1000))


def lingerer_is_gone():
    try:
        socket.create_server(("127.0.0.1", int(Path("port").read_text()))).close()
    except OSError:
        return False
    return True


def test_the_maze_goes_to_standard_input():
    assert python("print(input())", given="1 2\n").output.strip() == "1 2"


def test_python_can_print_any_character_down_a_pipe(monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "0")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert python(r"print('\u2713 \u8def')").output.strip() == "✓ 路"


@pytest.mark.parametrize("between", ["", "\r\n"])
def test_utf_8_may_be_followed_by_a_prompt_in_gbk(between):
    data = f"没有通路{between}".encode() + "请按任意键继续. . .".encode("gbk")
    assert (
        python(f"import sys; sys.stdout.buffer.write({data!r})").output
        == f"没有通路{between}请按任意键继续. . ."
    )


@windows_only
@pytest.mark.parametrize(("status", "cause"), [(9009, "python.org"), (0xC0000135 - 2**32, "DLL")])
def test_the_store_alias_and_a_missing_dll_mean_that_it_cannot_start(status, cause):
    with pytest.raises(Problem, match=f"cannot start.*{cause}"):
        python(f"import os; os._exit({status})")


@windows_only
def test_a_missing_dll_shows_no_dialog(monkeypatch):
    """Windows hands the error mode down to a program, but Wine does not, so we look at it as one starts."""
    mode, seen = ctypes.windll.kernel32.GetErrorMode, []
    before, start = mode(), subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *words, **how: seen.append(mode()) or start(*words, **how)
    )
    python("pass")
    assert (seen[0] & 1, mode()) == (1, before)


def test_a_command_is_found_on_the_path(monkeypatch):
    script = Path("bin", "python.bat" if sys.platform == "win32" else "python")
    script.parent.mkdir()
    script.write_text("@echo mine" if sys.platform == "win32" else "#!/bin/sh\necho mine")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(script.parent.absolute()), prepend=os.pathsep)
    assert execute(["python"], "", 30).output.strip() == "mine"


def test_a_program_need_not_read_its_input():
    execution = python("print('hello')", given="0 " * 100_000)
    assert (execution.output.strip(), execution.status, execution.excess) == ("hello", 0, None)


def test_chinese_windows_output_is_read():
    execution = python(f"import sys; sys.stdout.buffer.write({'没有通路'.encode('gbk')!r} + bytes(1))")
    assert execution.output == "没有通路"


def test_an_endless_loop_is_stopped():
    assert python("while True: pass", timeout=0.2).excess is Excess.TIMEOUT


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_stopped(stream):
    execution = python(f"import sys\nwhile True: print('x' * 999, file=sys.{stream})")
    assert execution.excess is Excess.FLOOD
    assert len(execution.output + execution.errors) < 2 * MAX_OUTPUT


def test_a_child_left_behind_is_stopped():
    assert python(PARENT).excess is Excess.CHILDREN
    assert eventually(lingerer_is_gone)


@posix_only
def test_a_child_that_leaves_the_group_is_reported_and_not_waited_for():
    code = "import os, time\nif child := os.fork(): print(child)\nelse: os.setsid(); time.sleep(60)"
    execution = python(code)
    os.kill(int(execution.output), signal.SIGKILL)
    assert execution.excess is Excess.DETACHED


def test_a_crash_is_named_but_an_exit_status_is_no_crash():
    windows = sys.platform == "win32"
    code = "import os; " + ("os._exit(0xC0000005 - 2**32)" if windows else "os.kill(os.getpid(), 11)")
    assert python(code).crash.startswith(("0xC0000005" if windows else "SIGSEGV") + ": it used memory")
    assert python("import os; os._exit(-1)").crash == ""


def test_a_program_that_is_not_there_is_a_problem():
    with pytest.raises(Problem, match=r"cannot start\. \./absent: there is no such file"):
        execute(["./absent"], "", 1)


@pytest.mark.parametrize("ending", ["SIGTERM", pytest.param("SIGINT", marks=posix_only)])
def test_ending_ratmaze_leaves_nothing_running(ending):
    command = [sys.executable, "-c", PARENT + "time.sleep(60)"]
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"from ratmaze.cli.program import execute; execute({command!r}, '', 60)"
    )
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL) as ratmaze:
        assert eventually(Path("port").exists) and not lingerer_is_gone()
        ratmaze.send_signal(getattr(signal, ending))
    assert eventually(lingerer_is_gone)
