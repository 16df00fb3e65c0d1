"""What a puzzle asks of the solver's steps."""

from enum import StrEnum


class Goal(StrEnum):
    """The values are those of the `goal:` header, and part of a record's key."""

    MOST = "most"  # by placing walls
    FEWEST = "fewest"  # by knocking walls out
    EXACT = "exact"  # by placing walls; the number is the last of the targets
