"""Parting a file's comments and ruled lines from the rest."""

import re

from ratmaze.files.readers.faults import stray
from ratmaze.files.readers.lines import Line, merged

COMMENT = re.compile(r"//.*|/\*.*?\*/|^\s*```.*")  # also a Markdown fence
OPENING = "/*"
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|[A-Z]{3,5}[!?])")  # a cell gone wrong, not a comment
DIGIT_ROW = re.compile(r"[^#\d]*\d[^#]*($|\s#)")  # 0 1 0  # perhaps with a remark
SENTENCE = re.compile(r"[^#]*(?<!\S)#[^#]*")  # has one #, which follows a space or nothing
RULE = re.compile(r"\s*([-=*_~])\1{2,}\s*")  # ------


def split_comments(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines without their comments, and the comments.

    `#` and rules belong to a drawing, unless they lead a sentence or stand beside a grid of digits.
    """
    lines, comments = _split_slash_comments(lines)
    marked = [
        line for line in lines if ("#" in line.unusual or RULE.fullmatch(line.text)) and not line.header
    ]
    for line in marked:
        if error := SPREADSHEET_ERROR.search(line.text):
            raise stray(error[0], line.number)
    if marked and not _mostly_digits(lines, marked):
        marked = [line for line in marked if line.word() and SENTENCE.fullmatch(line.text)]
    kept = {line.number: RULE.sub("", line.text.partition("#")[0]) for line in marked}
    cut = [Line(line.number, line.text.removeprefix(kept[line.number])) for line in marked]
    return [
        Line(line.number, kept[line.number]) if line.number in kept else line
        for line in lines
        if kept.get(line.number, "whole").strip()
    ], merged(comments, cut)


def _mostly_digits(lines: list[Line], marked: list[Line]) -> bool:
    digit_rows = [
        line.text.partition("#")[0] for line in lines if DIGIT_ROW.match(line.text) and not line.header
    ]
    drawn = [line for line in marked if not line.word() and "1" not in line.text.partition("#")[0]]
    return len(digit_rows) > len(drawn) and any("1" in row for row in digit_rows)


def _split_slash_comments(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    kept, comments, inside = [], [], False
    for line in lines:
        if not inside and (line.header or not ("/" in line.unusual or "`" in line.unusual)):
            kept.append(line)
            continue
        whole = OPENING + line.text if inside else line.text
        text, opened, unclosed = COMMENT.sub("", whole).partition(OPENING)
        inside = bool(opened)
        if words := " ".join([*COMMENT.findall(whole), unclosed]).strip():
            comments.append(Line(line.number, words))
        if text.strip():
            kept.append(Line(line.number, text))
    return kept, comments
