"""An argument parser whose help and errors are in the person's language."""

import re
from argparse import ArgumentParser
from typing import NoReturn

from ratmaze.i18n import Problem, phrase, tr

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


class Parser(ArgumentParser):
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
