"""Headings and rows as a spreadsheet's bytes. Text stays text: no cell of either form can run."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from ratmaze.i18n import spelled_out

Row = Sequence[str | float | None]

FORMULA = re.compile(r"\s*[-=+@]")
WIDEST_COLUMN = 90  # characters


def as_csv(headings: Sequence[str], rows: Sequence[Row]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    sheet = io.StringIO()
    csv.writer(sheet).writerow(map(_csv_cell, headings))
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_csv_cell, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _csv_cell(value: str | float | None) -> str | float | None:
    if not isinstance(value, str):
        return value
    text = spelled_out(value)
    return f"'{text}" if FORMULA.match(unicodedata.normalize("NFKC", text)) else text


def as_xlsx(headings: Sequence[str], rows: Sequence[Row]) -> bytes:
    """The headings stay in view, and each column is as wide as what it holds."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for column, values in enumerate(zip(headings, *rows, strict=True), 1):
        for row, value in enumerate(values, 1):
            if isinstance(value, str):
                cell = sheet.cell(row, column, spelled_out(value) or None)
                cell.data_type, cell.number_format = "s", "@"  # so it is text even after it is edited
            else:
                sheet.cell(row, column, value)
        sheet.cell(1, column).font = Font(bold=True)
        widest = max(_width(str(value)) for value in values if value is not None)
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 4, WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
