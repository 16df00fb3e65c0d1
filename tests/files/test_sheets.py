import io

import pytest
from openpyxl import Workbook, load_workbook

from ratmaze.files.readers.office import read_csv, read_workbook
from ratmaze.files.writers.sheet import as_csv, as_xlsx
from ratmaze.i18n import Problem


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    texts = ["007", "=1+1", "#N/A", "202301020304050607", "张三"]
    data = as_xlsx(["text", "score"], [[text, 70] for text in [*texts, "a\x1b"]])
    rows = list(load_workbook(io.BytesIO(data)).active.iter_rows(min_row=2))
    assert [text.value for text, _ in rows] == [*texts, "a\\x1b"]
    assert {(text.data_type, score.value) for text, score in rows} == {("s", 70)}


def test_csv_quotes_text_and_disarms_formulas():
    data = as_csv(["a", "b"], [["007", 7], [" ＝1", None]])
    assert data.decode() == '\ufeffa,b\r\n"007",7\r\n"\' ＝1",""\r\n'


def test_a_workbook_is_read_as_it_is_shown():
    book = Workbook()
    book.active["B2"], book.active["C2"], book.active["A3"] = 7, 20230102.0, " 张三 "
    book.active["B2"].number_format = "000"
    book.create_sheet("empty")
    hidden = book.create_sheet("hidden")
    hidden["A1"], hidden.sheet_state = "old", "hidden"
    assert read_workbook(saved(book), "a.xlsx") == [
        ("Sheet", [["", "", ""], ["", "007", "20230102"], ["张三", "", ""]])
    ]


@pytest.mark.parametrize("mark", ",;\t，")
def test_csv_is_read_with_any_usual_separator(mark):
    text = f'Class 2\r\n007{mark}"Lee, Ann"\r\n008{mark}Bo\r\n\r\n'
    assert read_csv(text, "a.csv") == [["Class 2", ""], ["007", "Lee, Ann"], ["008", "Bo"]]


def test_a_damaged_or_vast_workbook_is_refused():
    with pytest.raises(Problem, match=r"a\.xlsx: .*damaged"):
        read_workbook(saved(Workbook())[:900], "a.xlsx")
    book = Workbook()
    book.active["XFD5000"] = 1
    with pytest.raises(Problem, match="2,000,000 cells"):
        read_workbook(saved(book), "a.xlsx")
