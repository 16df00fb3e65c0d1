"""Running someone's program once, within limits. Nothing else in Ratmaze starts a program."""

import ctypes
import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, NamedTuple

from ratmaze.cli.process_group import ProcessGroup
from ratmaze.files import disk
from ratmaze.i18n import Problem, phrase, tr

FILE_NAME = "{}"
MAX_OUTPUT = 2**20  # bytes, on each of its two streams
GRACE = 0.5  # seconds in which the processes that it started may still end by themselves

BAD_MEMORY = phrase("it used memory that is not its own; look for a bad index or endless recursion")
ABORTED = phrase("it aborted; look for an uncaught exception or a failed assertion")
DIVIDED_BY_ZERO = phrase("it divided by zero")
CRASHES = {
    "SIGSEGV": BAD_MEMORY,
    "SIGBUS": BAD_MEMORY,
    "SIGABRT": ABORTED,
    "SIGFPE": DIVIDED_BY_ZERO,
    "0xC0000005": BAD_MEMORY,
    "0xC0000374": BAD_MEMORY,
    "0xC0000409": ABORTED,
    "0xC0000094": DIVIDED_BY_ZERO,
    "0xC00000FD": phrase("its call stack overflowed; look for endless recursion"),
    "0xC0000135": phrase("a DLL that it needs was not found"),
}
WINDOWS_ERRORS = range(0xC0000000, 0xF0000000)  # above these lie small negative statuses, such as -1


class Excess(StrEnum):
    """Why a program had to be stopped."""

    TIMEOUT = "timeout"
    FLOOD = "flood"
    CHILDREN = "children"
    DETACHED = "detached"  # a child that left the group, and so is beyond our reach


class Execution(NamedTuple):
    output: str
    errors: str
    status: int
    excess: Excess | None
    seconds: float

    @property
    def crash(self) -> str:
        """The signal or Windows status that ended it, with the usual cause. Empty if it ended by itself."""
        if self.status < 0:
            name = next((known.name for known in signal.Signals if known == -self.status), str(-self.status))
        elif self.status in WINDOWS_ERRORS:
            name = f"0x{self.status:08X}"
        else:
            return ""
        return f"{name}: {tr(CRASHES[name])}" if name in CRASHES else name


def execute(command: Sequence[str], given: str, timeout: float) -> Execution:
    """`given` goes to its standard input, or to a file whose name replaces {} in the command."""
    with ExitStack() as cleanup:
        cleanup.enter_context(_interruptible())
        file = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)), "maze.txt")
        file.write_text(given, "ascii")
        named = [command[0], *(word.replace(FILE_NAME, str(file)) for word in command[1:])]
        # A file, unlike a pipe, does not mind a program that never reads it.
        stdin = cleanup.enter_context((file if named == list(command) else Path(os.devnull)).open("rb"))
        process = _start(named, stdin)
        cleanup.callback(process.wait)
        cleanup.callback(process.kill)
        group = ProcessGroup(process.pid)
        cleanup.callback(group.stop)

        began = time.monotonic()
        assert process.stdout and process.stderr
        captures = output, errors = _Capture(process.stdout), _Capture(process.stderr)
        ended = _wait(lambda: process.poll() is not None or output.full or errors.full, timeout)
        seconds = time.monotonic() - began
        if not ended:
            excess = Excess.TIMEOUT
        elif process.poll() is not None and not _wait(lambda: not group.is_running(), GRACE):
            excess = Excess.CHILDREN
        else:
            excess = None
    if not _wait(lambda: not any(capture.is_alive() for capture in captures), 4 * GRACE):
        excess = Excess.DETACHED
    elif output.full or errors.full:
        excess = Excess.FLOOD
    return Execution(output.text(), errors.text(), process.returncode, excess, seconds)


def as_typed(command: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def _start(command: list[str], stdin: IO[bytes]) -> "subprocess.Popen[bytes]":
    try:
        with disk.explained(command[0]), _system_libraries():
            return subprocess.Popen(
                command,
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                creationflags=ProcessGroup.CREATION_FLAGS,
            )
    except Problem as problem:
        advice = tr("After -- comes the command that runs it, such as ./maze or python maze.py.")
        raise Problem(
            tr("The program cannot start. {cause} {advice}", cause=problem, advice=advice)
        ) from None


@contextmanager
def _system_libraries() -> Iterator[None]:
    """On Windows, a program started by our packaged executable would load our DLLs before its own."""
    bundle = getattr(sys, "_MEIPASS", None)
    with ExitStack() as cleanup:
        if sys.platform == "win32" and bundle:
            ctypes.windll.kernel32.SetDllDirectoryW(None)
            cleanup.callback(ctypes.windll.kernel32.SetDllDirectoryW, bundle)
        yield


class _Capture(Thread):
    """Reads a pipe until it closes, or has given too much."""

    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._pipe, self._data = pipe, bytearray()
        self.start()

    @property
    def full(self) -> bool:
        return len(self._data) > MAX_OUTPUT

    def run(self) -> None:
        with self._pipe:
            while not self.full and (chunk := self._pipe.read(2**16)):
                self._data += chunk

    def text(self) -> str:
        data = bytes(self._data).replace(b"\0", b"")  # which a terminal would not show either
        if self.full:  # half a character at the end would spoil the decoding of all
            data = data.rpartition(b"\n")[0] or data
        return disk.decode(data, "") if data else ""


def _wait(is_over: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not (over := is_over()) and time.monotonic() < deadline:
        time.sleep(0.001)
    return over


@contextmanager
def _interruptible() -> Iterator[None]:
    """Being told to end, or losing the terminal, stops the program just as Ctrl+C does."""
    endings = [known for known in signal.Signals if known.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
    heeded = [ending for ending in endings if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in heeded:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in heeded:
            signal.signal(ending, signal.SIG_DFL)
