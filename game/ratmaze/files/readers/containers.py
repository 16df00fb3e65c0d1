"""Files that are neither plain text nor a picture that we read. Each is told which export would work."""

import csv
import io
import re
from collections import Counter

from ratmaze.files.readers.office import read_workbook
from ratmaze.i18n import Problem, located, phrase, tr

WORKBOOK = re.compile(rb"PK\x03\x04.*xl/workbook\.xml", re.DOTALL)  # an archive lists its parts at its end
ADVICE = {
    rb"%PDF-": phrase(
        "it is a PDF. Export the maze's page as PNG, or take a screenshot of it, and open that"
    ),
    rb"....ftyp(hei|mif1|avif)|II\*\0|MM\0\*": phrase(
        "it is a kind of picture that cannot be read here. Export it as JPEG or PNG, and open that"
    ),
    rb"PK\x03\x04.{0,200}opendocument\.spreadsheet|\xd0\xcf\x11\xe0.*W\0o\0r\0k\0b\0o\0o\0k": phrase(
        "it is a kind of workbook that cannot be read here. Save the maze's sheet as CSV, and open that"
    ),
}


def unpacked_text(data: bytes, name: str) -> str | None:
    """A workbook's one sheet, as the CSV that it would be saved as. None for what may be text already."""
    for signature, advice in ADVICE.items():
        if re.match(signature, data, re.DOTALL):
            raise Problem(located(name, tr(advice)))
    if not WORKBOOK.match(data):
        return None
    sheets = read_workbook(data, name)
    if len(sheets) > 1:
        cause = tr(
            "this workbook has {count} sheets. Save the maze's sheet as CSV, and open that", count=len(sheets)
        )
        raise Problem(located(name, cause))
    values = Counter(cell for sheet in sheets for row in sheet.rows for cell in row if cell)
    if max(values.values(), default=0) < 2:  # at most the ends are written
        cause = tr(
            "no walls are written in this workbook's cells. If they are colours or borders, "
            "open a screenshot of the maze"
        )
        raise Problem(located(name, cause))
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(sheets[0].rows)
    return stream.getvalue()
