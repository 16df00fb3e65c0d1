"""What people read, in their language. The English sentence is the key to its translations."""

import locale
import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files

LANGUAGES = {"en": "English", "zh": "简体中文"}

_language = "en"


class Problem(Exception):
    """Something a person can put right. Its message is one translated sentence, shown as it is."""

    def __str__(self) -> str:
        return spelled_out(super().__str__())  # it may quote a file


def system_language() -> str:
    names = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"  # Windows spells it out


def set_language(code: str) -> None:
    """Choose a language; anything that is not one of LANGUAGES follows the system."""
    global _language
    _language = code if code in LANGUAGES else system_language()


def language() -> str:
    return _language


@cache
def catalogue(code: str) -> dict[str, str]:
    """A language has a folder, with a file for each subject. A sentence listed twice is an error."""
    folder = files("ratmaze.assets") / "translations" / code
    subjects = [file for file in folder.iterdir() if file.name.endswith(".toml")]
    return tomllib.loads("\n".join(subject.read_text("utf-8") for subject in subjects))


def tr(english: str, /, **values: object) -> str:
    """Translate a sentence and fill in its {names}."""
    sentence = english if _language == "en" else catalogue(_language).get(english, english)
    return sentence.format(**values) if values else sentence


def in_every_language(english: str) -> set[str]:
    """For reading back what people have copied from our pages."""
    return {english, *(catalogue(code).get(english, english) for code in LANGUAGES if code != "en")}


def phrase(english: str) -> str:
    """Mark text in a table as needing a translation; `tr` translates it when it is shown."""
    return english


def one_line(text: str) -> str:
    """A person's text made safe to show or store: no line breaks, and no control codes."""
    return " ".join("".join(char for char in text if char.isprintable() or char.isspace()).split())


def located(name: str, cause: str, line: int | None = None) -> str:
    if line is None:
        return tr("{file}: {cause}.", file=name, cause=cause)
    return tr("{file}, line {line}: {cause}.", file=name, line=line, cause=cause)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Lead any Problem with the name of the file or option that caused it."""
    try:
        yield
    except Problem as problem:
        raise Problem(located(name, str(problem).rstrip(".。"))) from None


def spelled_out(text: str) -> str:
    """With its control codes as escapes, so that no terminal obeys them. A Chinese space is none."""
    return "".join(char if char.isprintable() or char == "\u3000" else ascii(char)[1:-1] for char in text)


def joined(*sentences: str) -> str:
    """One after another. A Chinese full stop brings its own room, so no space follows it."""
    return "".join(text if text[-1] in "。！？" else f"{text} " for text in sentences if text).rstrip()
