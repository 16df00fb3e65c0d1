"""What a program's own words mean, learnt from what it printed for mazes with a route and without."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ratmaze.coursework.marking.answers import NO_ROUTE, cleaned, without
from ratmaze.coursework.marking.drawings import find_blocks
from ratmaze.coursework.marking.routes import Referee
from ratmaze.maze.grid import Maze
from ratmaze.maze.rules import Rules

Tokens = tuple[str, ...]

TOKEN = re.compile(r"-?\d+|[^\W\d]+|[^\s\w]")
WORD = re.compile(r"[A-Za-z]{2,}|[\u4e00-\u9fff✓✔✗✘×✅❌😀-🙏]")
HEADING = re.compile(r"(?i)path|route|solution|路|解")
SUCCESS = re.compile(r"(?im)^(?!.*(?:\b(?:if|not?)\b|n't|[没未不无若如]|\b0\b)).*(?:found|success|找到|成功)")
MOST_REPEATS = 4  # of one symbol in a sentence
NUMBER = "0"  # stands for any, in a pattern


def tokens_of(maze: Maze, output: str) -> Tokens:
    """Without any echo of the maze."""
    text = cleaned(output)
    blocks = find_blocks(text, Referee(Rules(maze)), lambda _: None)
    return tuple(TOKEN.findall(without(text, [block.span for block in blocks if not block.drawing])))


def is_number(token: str) -> bool:
    return token[-1].isdecimal() and len(token) < 20


def pattern_of(tokens: Tokens) -> Tokens:
    return tuple(NUMBER if is_number(token) else token for token in tokens)


@dataclass(frozen=True)
class Wording:
    """Of a program that prints routes."""

    yes: frozenset[str] = frozenset()  # the words that it uses only when there is a route
    no: frozenset[str] = frozenset()  # and only when there is none
    prompts: frozenset[str] | None = None  # all its words, if it then just prints nothing more

    @staticmethod
    def learnt(corridors: Mapping[Maze, str], blocked: Mapping[Maze, str]) -> "Wording":
        found, denials = list(corridors.values()), list(blocked.values())
        # A line with numbers may be a step of the search, such as "dead end at (2, 3)".
        statements = [re.sub(r".*\d.*", "", re.sub(r".*[:：](?!-?\()", "", text)) for text in denials]
        answer, denial = (tokens_of(*next(iter(outputs.items()))) for outputs in (corridors, blocked))
        stops_short = answer[: len(denial)] == denial and not HEADING.search(" ".join(denial[-3:]))
        prompts = frozenset(WORD.findall(denials[0])) if stops_short else None
        return Wording(_words_only_in(found, denials), _words_only_in(statements, found), prompts)

    def denies(self, maze: Maze, output: str, has_route: bool) -> bool:
        """Whether it says "no route" in words of its own, or by saying nothing."""
        words = set(WORD.findall(output))
        if self.no:
            return self.no <= words and not self.yes & words
        if has_route or self.prompts is None:
            return tokens_of(maze, output) in ((), ("0",))
        return words <= self.prompts and (bool(self.yes) or not tokens_of(maze, output))

    def claims(self, output: str) -> bool:
        """Whether it says that it has found a route."""
        words = set(WORD.findall(output))
        if self.no:
            return bool(self.yes) and self.yes <= words and not self.no & words
        return bool(SUCCESS.search(output)) and not NO_ROUTE.search(output.lower())


def _is_a_sentence(tokens: Tokens) -> bool:
    """And not a drawing that we could not read."""
    words = [token for token in tokens if token.isalnum() or WORD.match(token)]
    return (
        bool(words) and max(Counter(token for token in tokens if token not in "=-").values()) <= MOST_REPEATS
    )


def _words_only_in(outputs: Sequence[str], others: Sequence[str]) -> frozenset[str]:
    """Those that all the `outputs` have, and none of the `others`."""
    each = [frozenset(WORD.findall(output)) for output in outputs]
    return frozenset.intersection(*each).difference(*map(WORD.findall, others))


@dataclass(frozen=True)
class ShortAnswer:
    """The two things that a program says if it prints no route, from where they first differ."""

    yes: Tokens
    no: Tokens
    place: int | None = None  # of the number that matters, counted from the end
    extra: int | None = None  # if that is a length: 0 if it counts moves, and 1 if cells

    @staticmethod
    def learnt(said: Mapping[Tokens, set[int]], denied: set[Tokens]) -> "ShortAnswer | None":
        """From what it said for routes of these lengths, and for no route. None unless that is steady."""
        if len(set(map(pattern_of, said))) != 1 or not denied or denied & set(said):
            return None
        yes, no = min(said), min(denied)
        same = next((at for at, pair in enumerate(zip(yes, no, strict=False)) if pair[0] != pair[1]), None)
        same = min(len(yes), len(no)) if same is None else same
        places = [place for place in range(same - len(yes), 0) if is_number(yes[place])][::-1]
        for place in places:
            extras = {int(tokens[place]) - moves for tokens, lengths in said.items() for moves in lengths}
            if extras in ({0}, {1}):
                return ShortAnswer(yes[same:], no[same:], place, extras.pop())
        if len(said) > 1 or len(denied) > 1 or not (_is_a_sentence(yes[same:]) and _is_a_sentence(no[same:])):
            return None
        return ShortAnswer(
            yes[same:], no[same:], next((place for place in places if yes[place] == "1"), None)
        )

    def read(self, maze: Maze, tokens: Tokens) -> int | None:
        """Its number, or 1 for a plain yes; 0 for no route; and None if it is neither."""
        for ending in sorted((self.yes, self.no), key=len, reverse=True):
            last = tokens[max(0, len(tokens) - len(ending)) :]
            if pattern_of(last) != pattern_of(ending):
                continue
            if ending is self.yes and self.place is not None:
                return max(0, int(last[self.place]))
            # A number that changes, and is no size or end, may be an answer that we do not understand.
            facts = {
                n - less for n in (maze.rows, maze.cols, *maze.ends[0], *maze.ends[1]) for less in (0, 1)
            }
            if all(one == other or int(one) in facts for one, other in zip(last, ending, strict=True)):
                return int(ending is self.yes)
        return None
