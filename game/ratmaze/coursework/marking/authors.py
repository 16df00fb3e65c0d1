"""Which student on a class list an answer is from."""

import re
import unicodedata
from collections.abc import Mapping

from ratmaze.coursework.worksheets.roster import CHINESE, Student

SHORTEST_NUMBER = 3  # characters; a shorter one could be a week's or a maze's
AROUND_A_NAME = re.compile("的|作业|答案|作答|迷宫|实验|练习|姓名|学号|班")


def students_named(text: str, students: Mapping[int, Student]) -> set[int]:
    """The mazes of all whom it may mean. A number tells namesakes apart."""
    text = _plain(text)
    spans = {
        maze: found.span()
        for maze, student in students.items()
        if (found := re.search(_name_pattern(student.name), text))
    }
    by_name = {
        maze
        for maze, (start, end) in spans.items()  # but not Ann Lee in Mary Ann Lee
        if not any(
            left <= start and end <= right and right - left > end - start for left, right in spans.values()
        )
    }
    by_number = {
        maze
        for maze, (_, number) in students.items()
        if len(number) >= SHORTEST_NUMBER
        and re.search(rf"(?<![a-z\d]){re.escape(_plain(number))}(?!\d)", text)
    }
    return by_name & by_number or by_name | by_number


def _plain(text: str) -> str:
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return AROUND_A_NAME.sub(" ", "".join(letters)).casefold()


def _name_pattern(name: str) -> str:
    """Either end first, with any joiner or none, and not as part of a longer word."""
    words = re.findall(r"[^\W_]+", _plain(name)) or [re.escape(name)]
    if len(words) == 1 and CHINESE.fullmatch(words[0]):  # a course site may put the family name last
        words = [words[0][:1], words[0][1:]]
    turns = "|".join(r"[\W_]*".join(words[turn:] + words[:turn]) for turn in range(len(words)))
    letter = CHINESE.pattern.rstrip("+") if CHINESE.match(words[0]) else "[a-z]"
    return f"(?<!{letter})(?:{turns})(?!{letter})"
