"""Which of a worksheet's mazes an answer is for, by what it says and by the number in its name."""

import re
import unicodedata
from collections.abc import Collection

from ratmaze.i18n import Problem, tr

# But not a size, such as "Maze 9x9" or "maze 9 9", nor a maze's first row.
NAMED = re.compile(
    r"(?:(?<![a-z])maze|迷宫)(?:[ _-]*(?:#|no\.?|number|编号))?[ _:-]*(\d{1,3})"
    r"(?!\d| *[x×*,行列] *\d|(?<!0\d) +\d{1,2}\b| *[行步个])"
    r"|(?<!\d)(\d{1,3}) *号迷宫",
    re.I,
)
ALONE = re.compile(
    r"(?:^|(?<=[ _.+-]))(\d+)(?:$|(?=[ _.+-]))|^(\d\d+)(?![周次班组])|(?<![a-z(第\d])(0\d+)$|第(\d+)题", re.I
)
SURE = re.compile(
    r"^\d{1,3}(?!\d)|(?<!\d)0\d|[_-]\d\d(?!\d)|\d{6}.*_\d|第\d+题"
)  # unlike the 2 of "Unit 2 Ann"
COUNTED = re.compile(
    r"(?:week|wk|hw|lab|work|assignment|(?<![a-z])ex|exercise|task|class|group|copy|作业|实验|练习|副本)\W*_?$",
    re.I,
)


def maze_named(text: str) -> int | None:
    """The number after "Maze" in an answer, if there is just one."""
    named = {int(one or other) for one, other in NAMED.findall(unicodedata.normalize("NFKC", text))}
    return named.pop() if len(named) == 1 else None


def maze_number(name: str, text: str, numbers: Collection[int]) -> tuple[int, bool]:
    """The number, and whether it is sure even if the answer does not fit. Raises a Problem if in doubt."""
    said = maze_named(text)
    found = _numbers_in(name, max(2, len(str(max(numbers)))))
    if said is not None and found and said not in found:
        raise Problem(tr("It says maze {said}, but its name says {named}.", said=said, named=found[0]))
    if said is None and not found:
        raise Problem(tr("Neither it nor its name gives a maze’s number; name it like 07.txt."))
    if said is None and len(found) > 1:
        listed = ", ".join(map(str, found))
        raise Problem(tr("Its name has several numbers that could be the maze’s: {numbers}.", numbers=listed))
    number = found[0] if said is None else said
    if number not in numbers:
        raise Problem(tr("The worksheet has no maze {number}.", number=number))
    is_sure = (
        said is not None or maze_named(name) is not None or SURE.search(unicodedata.normalize("NFKC", name))
    )
    return number, bool(is_sure)


def _numbers_in(name: str, width: int) -> list[int]:
    """Those that could be the maze's, if any stands alone, as in 7-张三 but not in week3, 第3周 or 答案(1).

    A number with more digits than a maze's is a student's ID or a year.
    """
    if (named := maze_named(name)) is not None:
        return [named]
    name = unicodedata.normalize("NFKC", name)
    short = [
        number
        for number in re.finditer("[0-9]+", name)
        if len(number[0]) <= width or re.fullmatch(r"0\d\d", number[0])
    ]
    alone = {found.start(found.lastindex or 0) for found in ALONE.finditer(name)}
    if any(number.start() in alone and not COUNTED.search(name[: number.start()]) for number in short):
        return sorted({int(number[0]) for number in short})
    return []
