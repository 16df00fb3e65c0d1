"""The command line. Each subcommand is a module with `describe(parser)` and `run(arguments)`."""

import errno
import io
import os
import re
import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from ratmaze.cli.output import discard, tell
from ratmaze.i18n import LANGUAGES, Problem, phrase, set_language, spelled_out, tr

if TYPE_CHECKING:
    from ratmaze.files.store.settings import Settings

SUBCOMMANDS = ("solve", "compare", "generate", "verify", "check", "worksheet", "test")
FAILED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

# argparse's own wording, which it offers no public way to change before it is written.
USAGE = phrase("usage: ")
HEADINGS = (phrase("positional arguments"), phrase("options"))
ERRORS = (
    phrase("the following arguments are required: {names}"),
    phrase("unrecognized arguments: {names}"),
    phrase("argument {name}: expected one argument"),
    phrase("argument {name}: not allowed with argument {other}"),
    phrase("argument {name}: ignored explicit argument {value}"),
)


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
            tell(spelled_out(f"ratmaze: {error.filename}: {error.strerror}"))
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


def _take_language(words: list[str], settings: "Settings") -> None:
    """Before the other options, whose help and errors are to be in it. It may stand before the command."""
    from ratmaze.cli.options import one_of

    ours = words[: words.index("--")] if "--" in words else words[:]
    for place, word in enumerate(ours):
        option, equals, value = word.partition("=")
        if option == "--language" and (equals or place + 1 < len(ours)):
            given = value if equals else words.pop(place + 1)
            settings.language = one_of(option, re.split("[-_]", given)[0], LANGUAGES)
            set_language(settings.language)
            del words[place]
            return


def _dispatch(words: list[str]) -> int:
    from ratmaze.files.store import peek_settings

    settings = peek_settings()
    set_language(settings.language)
    _take_language(words, settings)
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
    parser.add_argument(
        "--language", metavar="|".join(LANGUAGES), help=tr("the language of all that is printed or shown")
    )
    parser.set_defaults(settings=settings)
    command.describe(parser)
    status: int = command.run(parser.parse_args(words))
    if sys.stdout:
        sys.stdout.flush()
    return status


class Parser(ArgumentParser):
    """Its help and errors are in the person's language."""

    def __init__(self, command: str) -> None:
        super().__init__(command, add_help=False, allow_abbrev=False)
        self.add_argument("-h", "--help", action="help", help=tr("show this help message and exit"))

    def format_help(self) -> str:
        text = super().format_help().replace(USAGE, tr(USAGE), 1)
        for heading in HEADINGS:
            text = text.replace(f"{heading}:", f"{tr(heading)}:", 1)
        return text

    def error(self, message: str) -> NoReturn:
        raise Problem(tr("{cause}. See “{command} --help”.", cause=_translated(message), command=self.prog))


def _translated(message: str) -> str:
    for sentence in ERRORS:
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>.*)", sentence)
        if found := re.fullmatch(pattern, message, re.DOTALL):
            return tr(sentence, **found.groupdict())
    return message
