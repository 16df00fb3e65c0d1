"""Spreadsheets as rows of text, and Word files as text. A library is imported only when one is read."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from zipfile import ZipFile

from ratmaze.i18n import Problem, located, tr

Rows = list[list[str]]

MOST_UNPACKED = 100 * 2**20  # bytes: these files are archives, and a small one can hold a great deal
MOST_CELLS = 2_000_000
SEPARATORS = ",\t;，"


class Sheet(NamedTuple):
    title: str
    rows: Rows  # all of one length, with the empty ones, so that a row's place is its number less one


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    """The sheets of an .xlsx file that are not hidden or empty. A formula gives its last value."""
    from openpyxl import load_workbook

    sheets, cell_count = [], 0
    with _opening(data, name, ".xlsx"):
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # many programs state them wrongly
            rows = []
            for row in sheet.iter_rows():
                if (cell_count := cell_count + len(row) + 1) > MOST_CELLS:
                    raise _too_many_cells(name)
                rows.append([_shown(cell.value, cell.number_format) for cell in row])
            if rows := _rectangular(rows, name):
                sheets.append(Sheet(sheet.title, rows))
    return sheets


def _shown(value: object, number_format: str | None) -> str:
    """As the spreadsheet shows it: 7 in the format 000 is 007."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and re.fullmatch("0+", number_format or ""):
        return str(value).zfill(len(number_format or ""))
    return "" if value is None else str(value).strip()


def read_csv(text: str, name: str) -> Rows:
    """Its separator is the one that most lines have."""
    lines = text.splitlines()
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise Problem(located(name, tr("it cannot be read as {kind}", kind="CSV"))) from None
    return _rectangular([[cell.strip() for cell in row] for row in rows], name)


def read_web_page(data: bytes) -> str:
    """Its text, with a line for each paragraph and for each row of a table."""
    from bs4 import BeautifulSoup

    page = BeautifulSoup(data, "html.parser")
    for element in page.select("br, p, div, li, tr, td, th, pre, h1, h2, h3"):
        element.insert_after(" " if element.name in ("td", "th") else "\n")
    return page.get_text()


def read_document(data: bytes, name: str) -> str:
    """A .docx file's text, with a line for each paragraph and for each row of a table."""
    from docx import Document
    from docx.table import Table

    lines = []
    with _opening(data, name, ".docx"):
        document = Document(io.BytesIO(data))
        if document.element.xpath("//m:oMath | //w:ins | //w:txbxContent//w:t | //w:tc/w:tbl | //w:sdt"):
            # The library passes over their text, and part of an answer could be judged as the whole.
            cause = tr("some of its text is in equations, boxes or tracked changes, which cannot be read")
            raise Problem(located(name, cause))
        for block in document.iter_inner_content():
            if isinstance(block, Table):
                # A merged cell comes once for each column that it spans.
                lines += [" ".join(cell.text for cell in dict.fromkeys(row.cells)) for row in block.rows]
            else:
                lines.append(block.text)
    return "\n".join(lines)


def _rectangular(rows: Rows, name: str) -> Rows:
    """Without the empty rows and columns that follow the last cell."""
    for row in rows:
        while row and not row[-1]:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    width = max(map(len, rows), default=0)
    if width * len(rows) > MOST_CELLS:
        raise _too_many_cells(name)
    return [row + [""] * (width - len(row)) for row in rows]


def _too_many_cells(name: str) -> Problem:
    return Problem(located(name, tr("it has more than {most:,} cells", most=MOST_CELLS)))


@contextmanager
def _opening(data: bytes, name: str, kind: str) -> Iterator[None]:
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED:
            raise Problem(located(name, tr("it unpacks to more than {limit} MB", limit=MOST_UNPACKED >> 20)))
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            yield
    except Problem:
        raise
    except Exception as error:  # the libraries raise all kinds for a damaged file
        cause = tr("it cannot be read as {kind}; it may be damaged, or have a password", kind=kind)
        raise Problem(located(name, cause)) from error
