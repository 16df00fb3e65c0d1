"""The command line. Each subcommand is a module with `describe(parser)` and `run(arguments)`."""

import errno
import io
import os
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ratmaze.cli.output import discard, tell
from ratmaze.cli.parser import Parser
from ratmaze.i18n import Problem, set_language, tr

SUBCOMMANDS = ("solve", "compare", "generate", "verify")
FAILED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    # We use no linear algebra, and starting its threads is a good part of importing NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.stderr = sys.stderr or io.StringIO()  # closed, or never opened as under pythonw
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Problem as problem:
        failure = problem
    except MemoryError:
        failure = Problem(tr("There is not enough memory for this."))
    except OSError as error:  # the person's own files give Problems, so this is our output or our assets
        if error.filename:
            tell(f"ratmaze: {Problem(f'{error.filename}: {error.strerror}')}")
            return FAILED
        discard(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the latter
            return PIPE_CLOSED
        failure = Problem(tr("The output could not be written: {cause}.", cause=error.strerror))
    except Exception as error:  # Python's own status for this would be 1, which means "not solved"
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}:{place.lineno}"
        failure = Problem(tr("Ratmaze itself failed at {place}: {error}", place=where, error=repr(error)))
    tell(f"ratmaze: {failure}")
    return FAILED


def _dispatch(words: list[str]) -> int:
    from ratmaze.files.store import peek_settings

    settings = peek_settings()
    set_language(settings.language)
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else None
    if not name and len(words) > 1 and not any(word.startswith("-") for word in words[:2]):
        raise Problem(
            tr(
                "“{word}” is not a command. Choose from: {choices}",
                word=words[0],
                choices=" ".join(SUBCOMMANDS),
            )
        )
    if name and sys.stdout is None:
        raise Problem(tr("Standard output is closed."))
    command = import_module(f"ratmaze.cli.{name or 'window'}")
    parser = Parser(f"ratmaze {name}" if name else "ratmaze")
    parser.set_defaults(settings=settings)
    command.describe(parser)
    status: int = command.run(parser.parse_args(words))
    if sys.stdout:
        sys.stdout.flush()
    return status
