"""The licences of other people's work that Ratmaze uses, all of which the executable holds."""

import re
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from importlib.resources import files

NOTICE_FILE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING|NOTICE)[^/]*$")


def notices() -> dict[str, str]:
    """Each part's text, by its name. assets/notices has those that no library brings with it."""
    found = {}
    for name, library in libraries().items():
        texts = [file.read_text("utf-8") for file in library.files or () if NOTICE_FILE.search(str(file))]
        found[name] = "\n\n".join(texts)
    for file in (files("ratmaze.assets") / "notices").iterdir():
        found[file.name.removesuffix(".txt")] = file.read_text("utf-8")
    return {name: found[name].strip("\n") for name in sorted(found, key=str.lower)}


def libraries(of: str = "ratmaze") -> dict[str, Distribution]:
    """Those that it needs, and those that they need."""
    found: dict[str, Distribution] = {}
    for requirement in distribution(of).requires or ():
        if "extra ==" not in requirement:
            with suppress(PackageNotFoundError):  # it is for another system or another Python
                library = distribution(re.split(r"[^\w.-]", requirement)[0])
                found |= {library.name: library, **libraries(library.name)}
    return found
