"""Running someone's program once, within limits. Nothing else in Ratmaze starts a program."""

import ctypes
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, NamedTuple

from ratmaze.cli.process_group import ProcessGroup
from ratmaze.files import disk
from ratmaze.i18n import Problem, joined, phrase, tr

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
}
WINDOWS_ERRORS = range(0xC0000000, 0xF0000000)  # above these lie small negative statuses, such as -1
NO_DLL = phrase("A DLL that it needs was not found.")
NOT_STARTED = {
    0xC0000135: NO_DLL,
    0xC0000139: NO_DLL,  # but another version of it was
    9009: phrase("Windows knows no such command. If it is Python, install it from python.org."),
}
NO_DIALOGS = 0x8003  # SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX
# Down a pipe, Python would use the system's code page, which may lack ✓, and would hold its output back.
PYTHON_SETTINGS = {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
UNCAUGHT = re.compile(r"^(?:Traceback \(most recent|Exception in thread)", re.M)
END_OF_INPUT = re.compile(r"^EOFError|^termios\.error|NoSuchElementException.*\n.*java\.util\.Scanner", re.M)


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

    @property
    def raised(self) -> bool:
        """Whether it ended in an exception, other than from waiting for a key after its input was used up."""
        return bool(self.status and UNCAUGHT.search(self.errors) and not END_OF_INPUT.search(self.errors))


def execute(
    command: Sequence[str],
    given: str,
    timeout: float,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    console: bool = True,
    quiet: float | None = None,
) -> Execution:
    """`given` goes to its standard input. It also runs out of time if it falls `quiet` for so many seconds.

    Without a `console`, getch() on Windows returns at once.
    """
    with ExitStack() as cleanup:
        cleanup.enter_context(_interruptible())
        # A file, unlike a pipe, does not mind a program that never reads it.
        file = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)), "input")
        file.write_text(given, "utf-8")
        environment = {**os.environ, **PYTHON_SETTINGS, **(variables or {})}
        process = _start(command, cleanup.enter_context(file.open("rb")), folder, environment, console)
        cleanup.callback(process.wait)
        cleanup.callback(process.kill)
        group = ProcessGroup(process.pid)
        cleanup.callback(group.stop)

        began = time.monotonic()
        assert process.stdout and process.stderr
        captures = output, errors = _Capture(process.stdout), _Capture(process.stderr)

        def is_over() -> bool:
            return process.poll() is not None or output.full or errors.full

        _wait(lambda: is_over() or output.silence > (quiet or timeout), timeout)
        seconds = time.monotonic() - began
        if not is_over():
            excess = Excess.TIMEOUT
        elif process.poll() is not None and not _wait(lambda: not group.is_running(), GRACE):
            excess = Excess.CHILDREN
        else:
            excess = None
    if not _wait(lambda: not any(capture.is_alive() for capture in captures), 4 * GRACE):
        excess = Excess.DETACHED
    elif output.full or errors.full:
        excess = Excess.FLOOD
    if process.returncode in NOT_STARTED:
        raise cannot_start(tr(NOT_STARTED[process.returncode]))
    return Execution(output.text(), errors.text(), process.returncode, excess, seconds)


def as_typed(command: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def cannot_start(cause: object) -> Problem:
    return Problem(tr("The program cannot start. {cause}", cause=cause))


def _start(
    command: Sequence[str], stdin: IO[bytes], folder: Path | None, environment: dict[str, str], console: bool
) -> "subprocess.Popen[bytes]":
    # Windows would look beside our own Python before it looked on the PATH.
    found = shutil.which(command[0])
    try:
        with disk.explained(command[0]), _as_from_a_terminal():
            return subprocess.Popen(
                [str(Path(found).absolute()) if found else command[0], *command[1:]],
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env=environment,
                start_new_session=True,
                creationflags=ProcessGroup.creation_flags(console),
            )
    except Problem as problem:
        advice = tr("After -- comes the command that runs it, such as ./maze or python maze.py.")
        raise cannot_start(joined(str(problem), advice)) from None


@contextmanager
def _as_from_a_terminal() -> Iterator[None]:
    """What a program inherits on Windows: no dialog for a missing DLL, and not our executable's DLLs."""
    with ExitStack() as cleanup:
        if sys.platform == "win32":
            kernel32 = ctypes.windll.kernel32
            cleanup.callback(kernel32.SetErrorMode, kernel32.SetErrorMode(NO_DIALOGS))
            if bundle := getattr(sys, "_MEIPASS", None):
                kernel32.SetDllDirectoryW(None)
                cleanup.callback(kernel32.SetDllDirectoryW, bundle)
        yield


class _Capture(Thread):
    """Reads a pipe until it closes, or has given too much."""

    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._pipe, self._data = pipe, bytearray()
        self._heard: float | None = None
        self.start()

    @property
    def silence(self) -> float:
        """The seconds since it last gave something, if it ever has."""
        return time.monotonic() - self._heard if self._heard else 0

    @property
    def full(self) -> bool:
        return len(self._data) > MAX_OUTPUT

    def run(self) -> None:
        with self._pipe:
            while not self.full and (chunk := self._pipe.read(2**16)):
                self._data += chunk
                self._heard = time.monotonic()

    def text(self) -> str:
        data = bytes(self._data).replace(b"\0", b"")  # which a terminal would not show either
        return "".join(map(_decoded, data.splitlines(keepends=True)))


def _decoded(line: bytes) -> str:
    """A program may print UTF-8, and then have `pause` prompt in the system's code page."""
    try:
        return line.decode()
    except UnicodeDecodeError as error:
        head = line[: error.start].decode()
        # GBK often passes for UTF-8's characters of two bytes, and hardly ever for those of three.
        cut = error.start if max(head, default="") >= "\u0800" else 0
        return line[:cut].decode() + line[cut:].decode("gb18030", "replace")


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
