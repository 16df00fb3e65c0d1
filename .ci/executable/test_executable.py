"""What freezing can break: modules imported by name, fonts, pictures, and the programs that we start."""

import json
import os
import subprocess
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from docx import Document
from openpyxl import load_workbook
from PIL import Image
from PyInstaller.archive.readers import CArchiveReader
from pypdf import PdfReader

from ratmaze.cli import SUBCOMMANDS

ROOT = Path(__file__).parents[2]
EXECUTABLE = ROOT / "dist" / ("ratmaze.exe" if sys.platform == "win32" else "ratmaze")
STUDENT = ROOT / "tests" / "coursework" / "programs" / "stack.py"
SPY = """
import ctypes, json, os, sys
found = dict(os.environ)
if sys.platform == "win32":
    folder = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetDllDirectoryW(len(folder), folder)
    found["DLL directory"] = folder.value
with open("environment.json", "w") as file:
    json.dump(found, file)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RATMAZE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    Path("迷宫.txt").write_text("0 0 1\n1 0 1\n1 0 0\n")


def ratmaze(*words, status=0):
    """With no PATH, so that it cannot borrow a library from this Python, unless it is to start one."""
    environment = os.environ if "--" in words else {**os.environ, "PATH": ""}
    # To a file, since under Wine a pipe stays open after the executable has ended.
    with Path("output").open("wb") as file:
        streams = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file}
        done = subprocess.run([EXECUTABLE, *words], env=environment, timeout=300, **streams)
    output = Path("output").read_text(errors="replace")
    assert done.returncode == status, output
    return output


def test_it_is_at_most_70_megabytes():
    assert EXECUTABLE.stat().st_size <= 70 * 10**6


def test_every_library_in_it_has_its_notice():
    archive = CArchiveReader(EXECUTABLE)
    modules = archive.open_embedded_archive(next(name for name in archive.toc if name.endswith(".pyz"))).toc
    owners = packages_distributions()
    packed = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    printed = ratmaze("--licences")
    assert {"fpdf2", "pygame-ce"} < packed
    assert {name for name in packed if f"===== {name} =====" not in printed} <= {"ratmaze", "pyinstaller"}
    assert printed.count("GNU LESSER GENERAL PUBLIC LICENSE") >= 2


@pytest.mark.parametrize("command", SUBCOMMANDS)
def test_every_subcommand_loads(command):
    assert f"ratmaze {command}" in ratmaze(command, "--help")


def test_a_failure_gives_its_message_and_status():
    assert "no run code" in ratmaze("verify", "迷宫.txt", status=2)


def test_a_table_is_laid_out_in_chinese():
    assert "dead-ends" in ratmaze("compare", "迷宫.txt", "--language", "zh")


def test_a_maze_in_a_chinese_encoding_is_read():
    Path("gbk.txt").write_text("# 老鼠走迷宫的第一个例子\n0 0\n1 0\n", "gbk")
    assert ratmaze("solve", "gbk.txt", "--route", "letters").splitlines().count("RD")


def test_pictures_are_written():
    for name in ("route.png", "search.gif"):
        ratmaze("solve", "迷宫.txt", "--picture", name, "--language", "zh")
    with Image.open("route.png") as route, Image.open("search.gif") as search:
        assert len(route.getcolors(2**24)) > 2
        assert search.n_frames > 1


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp"])
def test_pictures_are_read(suffix):
    rows = ["1011111", "1000101", "1110101", "1000001", "1011111", "1000001", "1111101"]
    picture = Image.frombytes("L", (7, 7), bytes(255 * (cell == "0") for cell in "".join(rows)))
    picture.resize((210, 210), Image.Resampling.NEAREST).save(f"maze.{suffix}")
    assert "DRRDDLLDDRRRRD" in ratmaze("solve", f"maze.{suffix}", "--route", "letters")


def test_a_worksheet_is_printed_in_chinese():
    ratmaze("worksheet", "-o", "class", "--count", "2", "--seed", "1", "--language", "zh")
    assert "迷宫" in PdfReader("class/worksheet.pdf").pages[0].extract_text().replace("\0", "")


def test_an_answer_is_marked():
    Path("answer.txt").write_text("RDDR")
    assert "exact" in ratmaze("check", "迷宫.txt", "answer.txt").lower()


def test_a_class_goes_from_a_list_to_a_workbook_of_marks():
    Path("list.csv").write_text("学号,姓名\n007,张三\n", "gbk")
    ratmaze("worksheet", "-o", "class", "--roster", "list.csv", "--seed", "1")
    document = Document()
    document.add_paragraph("No route")
    document.save("张三.docx")
    ratmaze("check", "class", "张三.docx", "-o", "marks.xlsx", status=1)
    assert [cell.value for cell in load_workbook("marks.xlsx").active[2]][:4] == ["张三", "007", 1, "wrong"]


def test_an_svg_is_read():
    lines = "M30 10H70V70M50 70H10V10M10 30H30M50 10V50H30"
    walls = f'<path d="{lines}" fill="none" stroke="black" stroke-width="2"/>'
    Path("maze.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80">{walls}</svg>'
    )
    assert "DRRDDLLDDRRRRD" in ratmaze("solve", "maze.svg", "--route", "letters")


def test_a_correct_program_passes():
    ratmaze("test", "--count", "1", "--timeout", "60", "--", sys.executable, "-S", STUDENT, "letters")


@pytest.mark.parametrize("own_path", [None, "libraries"])
def test_a_program_inherits_nothing_of_the_bundle(own_path, monkeypatch):
    if own_path:
        monkeypatch.setenv("LD_LIBRARY_PATH", own_path, prepend=os.pathsep)
    Path("spy.py").write_text(SPY)
    ratmaze("test", "--timeout", "60", "--", sys.executable, "-S", "spy.py", status=2)
    found = json.loads(Path("environment.json").read_text())
    assert found.get("LD_LIBRARY_PATH") == os.environ.get("LD_LIBRARY_PATH")
    assert {name: value for name, value in found.items() if "_PYI" in name or "_MEI" in value} == {}
