"""The command line. Each subcommand is a module with `describe(parser)` and `run(arguments)`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from ratmaze.words import Problem, phrase, set_language, tr

SUBCOMMANDS = ("solve", "compare", "generate")
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
# argparse's own wording, which it looks up through its `_` hook.
ARGPARSE_PHRASES = (
    phrase("usage: "),
    phrase("options"),
    phrase("positional arguments"),
    phrase("show this help message and exit"),
    phrase("the following arguments are required: %s"),
    phrase("unrecognized arguments: %s"),
    phrase("expected one argument"),
    phrase("not allowed with argument %s"),
    phrase("argument %(argument_name)s: %(message)s"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(tr("{cause}. See “{command} --help”.", cause=message, command=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    # We use no linear algebra, and starting its threads is a good part of importing NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except Problem as problem:
        print(f"ratmaze: {problem}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # every other file's errors are Problems by now, so this is our output's
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains on leaving
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the latter
            return PIPE_CLOSED
        print(f"ratmaze: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    return status


def _dispatch(words: list[str]) -> int:
    from ratmaze.files.store import peek_settings

    settings = peek_settings()
    set_language(settings.language)
    vars(argparse)["_"] = tr
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else None
    if not name and len(words) > 1 and not any(word.startswith("-") for word in words[:2]):
        raise Problem(
            tr(
                "“{word}” is not a command. Choose from: {choices}",
                word=words[0],
                choices=" ".join(SUBCOMMANDS),
            )
        )
    command = import_module(f"ratmaze.cli.{name or 'window'}")
    parser = Parser(prog=f"ratmaze {name}" if name else "ratmaze", allow_abbrev=False)
    parser.set_defaults(settings=settings)
    command.describe(parser)
    status: int = command.run(parser.parse_args(words))
    return status
