import io
from pathlib import Path

from docx import Document
from openpyxl import load_workbook

from ratmaze.cli import main
from ratmaze.files.writers.sheet import as_xlsx
from tests.coursework.test_check_command import MAZE, write
from tests.files.test_submissions import zipped


def test_a_course_sites_archive_becomes_a_workbook_of_marks_in_chinese():
    document, word = Document(), io.BytesIO()
    document.add_paragraph("Maze 01")
    document.add_table(1, 2).cell(0, 1).text = "RRRDD"
    document.save(word)
    files = {
        "张三_3_assignsubmission_file_答案.docx": word.getvalue(),
        "李四/02.xlsx": as_xlsx(["route"], [["DDRRR"]]),
        "王五_3_assignsubmission_file_答案.txt": "RD",
    }
    write({f"set/0{number}.txt": MAZE for number in (1, 2, 3)} | {"in.zip": zipped(files, "gbk")})
    assert main(["check", "set", "in.zip", "-o", "marks.xlsx", "--language", "zh"]) == 1
    rows = load_workbook(io.BytesIO(Path("marks.xlsx").read_bytes())).active.values
    assert [row[1:3] for row in rows] == [
        ("迷宫编号", "结果"),
        ("01.txt", "一致"),
        ("02.txt", "合法"),
        (None, "无法识别"),
    ]
