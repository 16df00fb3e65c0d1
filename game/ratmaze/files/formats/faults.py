"""What can be wrong with a maze's text. Whoever opened the file adds its name."""

from ratmaze.words import Problem, tr


class Malformed(Problem):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


class Unclear(Malformed):
    """A person can settle this, by choosing the wall symbols or the ends."""

    def __init__(self, cause: str, line: int | None = None, *, about_walls: bool = False) -> None:
        super().__init__(cause, line)
        self.about_walls = about_walls


def stray(word: str, line: int | None = None) -> Malformed:
    return Malformed(tr("“{word}” does not belong in a maze", word=word[:20]), line)


def wrong_width(width: int, count: int, line: int | None = None) -> Malformed:
    return Malformed(
        tr("the rows are {width} cells wide, but this one is {count}", width=width, count=count), line
    )


def wrong_size(stated: list[int], actual: tuple[int, int], line: int) -> Malformed:
    given, found = ("x".join(map(str, size)) for size in (stated, actual))
    return Malformed(
        tr("the size is given as {stated}, but the grid is {actual}", stated=given, actual=found), line
    )


def walled_in(end: str, cell: str, line: int | None = None) -> Unclear:
    return Unclear(tr("{end} {cell} is inside a wall", end=tr(end), cell=cell), line, about_walls=True)
