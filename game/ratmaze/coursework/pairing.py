"""Which of a worksheet's mazes an answer is for, by the number in its name."""

import re
import unicodedata
from collections.abc import Collection

from ratmaze.i18n import Problem, tr


def maze_number(name: str, numbers: Collection[int]) -> int:
    """A number with more digits than a maze's is a student's ID or a year. Raises a Problem if in doubt."""
    width = max(2, len(str(max(numbers))))
    written = re.findall("[0-9]+", unicodedata.normalize("NFKC", name))
    found = sorted(
        {int(digits) for digits in written if len(digits) <= width or re.fullmatch(r"0\d\d", digits)}
    )
    if not found:
        raise Problem(tr("Its name has no maze number; name it like 07.txt."))
    if len(found) > 1:
        listed = ", ".join(map(str, found))
        raise Problem(tr("Its name has several numbers that could be the maze’s: {numbers}.", numbers=listed))
    if found[0] not in numbers:
        raise Problem(tr("The worksheet has no maze {number}.", number=found[0]))
    return found[0]
