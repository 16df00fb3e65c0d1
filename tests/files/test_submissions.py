import io
import zipfile
from pathlib import Path

import pytest

from ratmaze.files.submissions import MOST_FILES, submissions
from ratmaze.i18n import Problem
from tests.coursework.test_check_command import write


def zipped(files, encoding=None):
    """With an encoding, the names are written in it and not flagged as UTF-8."""
    file, names = io.BytesIO(), {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for place, (name, content) in enumerate(files.items()):
            if encoding:
                raw = name.encode(encoding)
                name = f"{place:Q>{len(raw)}}"
                names[name.encode()] = raw
            archive.writestr(name, content)
    data = file.getvalue()
    for stand_in, raw in names.items():
        data = data.replace(stand_in, raw)
    return data


CLASS = {
    "week3/张三_20230102_assignsubmission_file_答案.txt": ("张三_20230102", "答案.txt"),
    "week3/Ann Lee_88_assignsubmission_file_/src/main.c": ("Ann Lee_88", "main.c"),
    "week3/leebo_LATE_1234_567890_maze.py": ("leebo_LATE_1234", "maze.py"),
    "week3/Week 3_cdiaz_attempt_2026-03-01-10-20-30_Maze.java": ("cdiaz", "Maze.java"),
    "week3/李四/a.txt": ("李四", "a.txt"),
    "week3/王五.txt": ("王五", "王五.txt"),
}


@pytest.mark.parametrize("form", ["folder", None, "gbk", "utf-8"])
def test_each_file_has_its_student(form):
    files = {name: name.encode() for name in [*CLASS, "__MACOSX/week3/._a.txt", "week3/~$a.docx"]}
    if form == "folder":
        write({f"in.zip/{name}": content for name, content in files.items()})
    else:
        write({"in.zip": zipped(files, form)})
    found = submissions(Path("in.zip"))
    assert {file.read().decode(): (file.student, file.file_name) for file in found} == CLASS


def test_a_students_own_archive_is_opened_and_a_bad_one_stops_nobody_else():
    write({"in.zip": zipped({"007-张三.zip": zipped({"../../a.txt": "RD"}), "008-李四.zip": "PK"})})
    good, bad = submissions(Path("in.zip"))
    assert (good.student, good.parts, good.read()) == ("007-张三", ("007-张三.zip", "a.txt"), b"RD")
    with pytest.raises(Problem, match="damaged"):
        bad.read()
    assert [path.name for path in Path().iterdir()] == ["in.zip"]


def test_an_archive_is_held_to_its_limits():
    nested = zipped({"a.txt": "RD"})
    for _ in range(3):
        nested = zipped({"a.zip": nested})
    write({"many.zip": zipped(dict.fromkeys(map(str, range(MOST_FILES + 1)), "")), "deep.zip": nested})
    write({"large.zip": zipped({"a.txt": bytes(65 << 20)})})
    for name, cause in {"many.zip": "5,000 files", "deep.zip": "too many", "large.zip": "64 MB"}.items():
        with pytest.raises(Problem, match=cause):
            submissions(Path(name))[0].read()


def test_an_archive_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr("ratmaze.files.submissions.MOST_BYTES", 2**20)
    with zipfile.ZipFile("large.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("ann.txt", "R" * 2**21)
    with pytest.raises(Problem, match="unpacks to more than 1 MB"):
        submissions(Path("large.zip"))
