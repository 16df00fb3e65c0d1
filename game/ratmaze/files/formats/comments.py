"""Taking comments and decoration out of a file's lines."""

import re

from ratmaze.files.formats.faults import stray
from ratmaze.files.formats.lines import Line

COMMENT = re.compile(r"//.*|/\*.*?\*/|^\s*```.*")  # also a Markdown fence
OPENING = "/*"
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|[A-Z]{3,5}[!?])")  # a cell gone wrong, not a comment
DIGIT_ROW = re.compile(r"[^#\d]*\d[^#]*($|\s#)")  # 0 1 0  # perhaps with a remark
SENTENCE = re.compile(r"[^#]*(?<!\S)#[^#]*")  # has one #, which follows a space or nothing
RULE = re.compile(r"\s*([-=*_~])\1{2,}\s*")  # ------


def without_comments(lines: list[Line]) -> list[Line]:
    """`#` and rules belong to a drawing, unless they lead a sentence or stand beside a grid of digits."""
    lines = _without_slash_comments(lines)
    marked = [
        line for line in lines if ("#" in line.unusual or RULE.fullmatch(line.text)) and not line.header
    ]
    for line in marked:
        if error := SPREADSHEET_ERROR.search(line.text):
            raise stray(error[0], line.number)
    if marked and not _mostly_digits(lines, marked):
        marked = [line for line in marked if line.word() and SENTENCE.fullmatch(line.text)]
    kept = {line.number: RULE.sub("", line.text.partition("#")[0]) for line in marked}
    return [
        Line(line.number, kept[line.number]) if line.number in kept else line
        for line in lines
        if kept.get(line.number, "whole").strip()
    ]


def _mostly_digits(lines: list[Line], marked: list[Line]) -> bool:
    digit_rows = [line.text.partition("#")[0] for line in lines if DIGIT_ROW.match(line.text)]
    drawn = [line for line in marked if not line.word() and "1" not in line.text.partition("#")[0]]
    return len(digit_rows) > len(drawn) and any("1" in row for row in digit_rows)


def _without_slash_comments(lines: list[Line]) -> list[Line]:
    kept, inside = [], False
    for line in lines:
        if not inside and (line.header or not ("/" in line.unusual or "`" in line.unusual)):
            kept.append(line)
            continue
        text, opened, _ = COMMENT.sub("", OPENING + line.text if inside else line.text).partition(OPENING)
        inside = bool(opened)
        if text.strip():
            kept.append(Line(line.number, text))
    return kept
