"""Each kind of write is killed before every change that it makes to the disk, and in every file it opens."""

import os
import shutil
import signal
import sys
import tempfile
import traceback
from itertools import count
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from ratmaze.cli import main
from ratmaze.cli import test as test_command
from ratmaze.files import folders, library
from ratmaze.files.class_list import WHO_HAS_WHICH
from ratmaze.files.readers import read_packs
from ratmaze.files.readers.office import read_workbook
from ratmaze.files.received_runs import read_run
from ratmaze.files.store import Store
from ratmaze.files.worksheet_folder import KEY, file_names, write_all
from ratmaze.jobs import finish
from ratmaze.ui.export.handouts import export_maze
from ratmaze.ui.session import packs
from tests.mazes import drawn, maze_in
from tests.ui.test_friends import code
from tests.ui.test_packs import PACK

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it forks"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
CHANGES = ("os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.chmod", "sqlite3.connect")


def die_at(moment):
    moments = count()

    def hook(event, arguments):
        opens = event == "open" and isinstance(arguments[0], str | Path) and arguments[2] & os.O_CREAT
        if (opens or event in CHANGES) and next(moments) == moment:
            if opens and not Path(arguments[0]).is_dir():  # as it is for a temporary file
                os.open(arguments[0], arguments[2])
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)


def kills(write):
    """Yields after each kill, and at last after a whole run. Each begins with the folder as it was."""
    here = Path.cwd()
    with tempfile.TemporaryDirectory() as before:
        shutil.copytree(here, before, dirs_exist_ok=True)
        for moment in count():
            if not (child := os.fork()):
                try:
                    sys.dont_write_bytecode = True
                    die_at(moment)
                    write()
                    os._exit(0)
                finally:
                    traceback.print_exc()
                    os._exit(1)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            assert status == -signal.SIGKILL or (status == 0 and moment > 0)
            yield
            if status == 0:
                return
            for path in here.iterdir():
                (shutil.rmtree if path.is_dir() else os.remove)(path)
            shutil.copytree(before, here, dirs_exist_ok=True)


def install():
    return finish(folders.install(read_packs(PACK, "")[0]))


def chapters():
    return tuple(
        (folder.name, *(maze_in(path).cols for path in folder.levels)) for folder in folders.folders()
    )


def shown(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*")}


def spares():
    return list(Path().rglob(".ratmaze-*"))


def let_days_pass():
    for spare in spares():
        os.utime(spare, (0, 0))


def test_a_pack_arrives_whole_and_a_later_import_clears_what_was_left():
    seen = set()
    for _ in kills(install):
        seen.add(chapters())
        assert library.own_levels([]) == []
        left = spares()
        install()
        assert spares() == left  # another game might be writing it
        let_days_pass()
        install()
        assert spares() == []
    assert seen == {(), (("Tea", 4, 3),)}


@pytest.mark.parametrize(
    ("change", "after"),
    [
        (lambda pack: pack.move(pack.levels[0], 1), ("Tea", 3, 4)),
        (lambda pack: pack.rename("Coffee"), ("Coffee", 4, 3)),
        (lambda pack: pack.add(read_packs(PACK, "")[0].levels[0].level), ("Tea", 4, 3, 4)),
        (lambda pack: folders.rename_level(pack.levels[0], "Zoe"), ("Tea", 4, 3)),
    ],
    ids=["reorder", "rename", "add", "rename a level"],
)
def test_a_changed_pack_keeps_its_levels_in_order_and_can_be_deleted(change, after):
    pack = install()
    seen = set()
    for _ in kills(lambda: change(pack)):
        seen.add(chapters())
        (changed,) = folders.folders()
        changed.delete(changed.levels)
        assert list(library.own_folder().iterdir()) == []
    assert seen == {(("Tea", 4, 3),), (after,)}


def old_or_new(path, write):
    """Gives the new bytes."""
    path.write_bytes(b"old")
    *killed, whole = [path.read_bytes() for _ in kills(write)]
    # A PDF holds the time at which it was made, so only its length is the same.
    assert all(data == b"old" or len(data) == len(whole) for data in killed)
    return whole


def test_an_exported_pack_is_the_old_file_or_the_new():
    pack, path = install(), Path("out.txt")
    levels = finish(pack.opened())
    text = old_or_new(path, lambda: finish(packs._export(Store(), pack.name, levels, path))).decode()
    assert len(read_packs(text, "")[0].levels) == 2


@pytest.mark.parametrize(("name", "read"), [("out.png", Image.open), ("out.pdf", PdfReader)])
def test_an_exported_picture_is_the_old_file_or_the_new(name, read):
    def export():
        finish(export_maze(drawn("S.", "#E"), Path(name), "Maze"))

    export()  # so that no child need import its libraries
    assert old_or_new(Path(name), export) != b"old"
    with Path(name).open("rb") as stream:
        assert read(stream)


def test_a_mark_sheet_is_the_old_file_or_the_new():
    Path("maze.txt").write_text("0 0\n1 0\n")
    Path("ann.txt").write_text("(1,1) (1,2) (2,2)")
    words = ["check", "maze.txt", "ann.txt", "--csv", "-o", "marks.csv", "--force"]
    assert b"ann.txt" in old_or_new(Path("marks.csv"), lambda: main(words))


def test_a_workbook_of_marks_is_the_old_file_or_the_new():
    Path("maze.txt").write_text("0 0\n1 0\n")
    Path("ann.txt").write_text("(1,1) (1,2) (2,2)")
    words = ["check", "maze.txt", "ann.txt", "-o", "marks.xlsx", "--force"]
    main(words)  # so that no child need import its libraries
    Path("marks.xlsx").write_bytes(b"old")
    seen = [Path("marks.xlsx").read_bytes() for _ in kills(lambda: main(words))]
    assert {data == b"old" or read_workbook(data, "")[0].rows[1][0] for data in seen} == {True, "ann.txt"}


def test_a_class_list_stands_only_beside_its_own_class():
    old, new = ({WHO_HAS_WHICH: text} | class_of(text) for text in (b"old", b"new"))
    write_all(Path("class"), old)
    for _ in kills(lambda: write_all(Path("class"), new)):
        assert shown("class") in (old, new) or KEY not in shown("class")
        assert len(set(shown("class").values())) <= 1


def test_a_failing_maze_is_whole_and_replaces_none():
    Path("failing-maze.txt").write_text("mine")
    saved = set()
    for _ in kills(lambda: test_command._save(drawn("S.", "#E"))):
        assert Path("failing-maze.txt").read_text() == "mine"
        saved.add(tuple(maze_in(path).cols for path in Path().glob("failing-maze?*.txt")))
    assert sorted(map(len, saved)) == [0, 1]


def test_a_received_level_is_whole_or_not_there():
    document = read_run(code()).document
    seen = {
        tuple(maze_in(path).tiles for path in library.own_levels([]))
        for _ in kills(lambda: document.save(document.suggested_path()))
    }
    assert seen == {(), (document.level.maze.tiles,)}


def class_of(text):
    return dict.fromkeys(file_names(2), text)


def test_a_new_class_is_whole_or_not_there():
    seen = [shown("class") for _ in kills(lambda: write_all(Path("class"), class_of(b"new")))]
    assert seen == [{}] * (len(seen) - 1) + [class_of(b"new")]


def test_a_replaced_class_is_never_mixed_and_has_a_key_only_when_whole():
    write_all(Path("class"), class_of(b"old") | {"notes.doc": b"mine"})
    for _ in kills(lambda: write_all(Path("class"), class_of(b"new"))):
        now = shown("class")
        assert now.pop("notes.doc") == b"mine"
        assert len(set(now.values())) <= 1
        if KEY in now:
            assert now in (class_of(b"old"), class_of(b"new"))
        else:
            kept = [path.read_bytes() for path in Path("class").rglob("*") if path.is_file()]
            assert kept.count(b"old") == len(file_names(2))
    assert now == class_of(b"new")
