"""A maze inside a workbook or a PDF."""

import io

import pytest
from openpyxl import Workbook

from ratmaze.files.document import open_document
from ratmaze.files.readers import read_level
from ratmaze.i18n import Problem
from tests.files.drawn_mazes import encoded, paint
from tests.files.test_pictures import gapped
from tests.mazes import drawn

ROWS = [[0, 0, 1], [1, 0, 0]]


def workbook(*sheets):
    book, stream = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("rows", [ROWS, [["My maze"], [], *([None, *row] for row in ROWS)]])
def test_a_workbook_of_one_sheet_opens_and_is_never_written_over(tmp_path, rows):
    (path := tmp_path / "maze.xlsx").write_bytes(workbook(rows))
    document = open_document(path)
    assert (document.level.maze, document.source) == (drawn("..#", "#.."), None)


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (workbook(ROWS, ROWS), "has 2 sheets. Save the maze's sheet as CSV"),
        (workbook([["S", None, None], [None, None, "E"]]), "open a screenshot"),
        (encoded(paint(gapped(), 4), "PDF"), "it is a PDF. Export the maze's page as PNG"),
        (encoded(paint(gapped(), 4), "TIFF"), "Export it as JPEG or PNG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "Export it as JPEG or PNG"),
    ],
    ids=["two sheets", "no walls", "pdf", "tiff", "heic"],
)
def test_the_export_that_would_work_is_named(data, advice):
    with pytest.raises(Problem, match=advice):
        read_level(data, "maze")
