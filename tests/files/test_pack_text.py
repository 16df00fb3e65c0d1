import random
import subprocess
import sys

import pytest

from ratmaze.files import folders, library
from ratmaze.files.document import open_document
from ratmaze.files.readers import is_pack, read_packs
from ratmaze.files.writers.level_text import format_pack
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.level import Pack, PackedLevel

SPLINTERS = ["\n", "\r", "===", "=== end", "=== ghost ", "=== level 1 of 1, 2x2"]
SPLINTERS += [":", *"0SM", "\0", "关", "9" * 5000, "budget: 3\n", "format: ratmaze 3\n"]


def read_pack(text, name):
    (pack,) = read_packs(text, name)
    return pack


def pack_of(paths, name="Tea"):
    return Pack(name, tuple(PackedLevel(open_document(path).level) for path in paths))


def contents(levels):
    return [(level.maze.tiles, level.maze.ends, dict(level.header)) for level in levels]


def packed(pack):
    return contents(each.level for each in pack.levels)


def installed(folder):
    return contents(open_document(path).level for path in folder.levels)


@pytest.fixture
def small():
    return pack_of([library.chapter(name)[0] for name in ("first-steps", "keys", "outwit")])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_shipped_level_comes_through_a_chat_message_whole(newline):
    pack = pack_of(library.campaign())
    text = f"Try these!\n{format_pack(pack)}Good luck".replace("\n", newline)
    assert installed(finish(folders.install(read_pack(text, "pack")))) == packed(pack)


def test_a_pack_cut_anywhere_is_refused(small):
    text = format_pack(small).rstrip()
    for length in range(len(text)):
        with pytest.raises(Problem):
            read_pack(text[:length], "pack")


def test_a_lost_row_is_never_read_as_a_smaller_maze(small):
    lines = format_pack(small).splitlines()
    for number in (number for number, line in enumerate(lines) if line and ":" not in line):
        with pytest.raises(Problem):
            read_pack("\n".join(lines[:number] + lines[number + 1 :]), "pack")


def test_a_fault_is_named_by_its_line_in_the_pack(small):
    lines = format_pack(small).splitlines()
    number = max(number for number, line in enumerate(lines) if line.startswith("0 "))
    lines[number] = "?" + lines[number][1:]
    with pytest.raises(Problem, match=f"line {number + 1}: “\\?” is no tile"):
        read_pack("\n".join(lines), "pack")


def test_a_damaged_pack_is_refused_or_else_opens_as_it_was_read(small, rounds=400):
    rng, text, read = random.Random(1), format_pack(small), 0
    for _ in range(rounds):
        damaged = text
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(damaged))
            damaged = damaged[:at] + rng.choice([*SPLINTERS, ""]) + damaged[at + rng.choice([0, 1, 9]) :]
        try:
            pack = read_pack(damaged, "pack")
            folder = finish(folders.install(pack))
        except Problem:
            continue
        read += 1
        assert [level[:2] for level in installed(folder)] == [level[:2] for level in packed(pack)]
        folder.delete(folder.levels, for_good=True)
    assert 0 < read < rounds


def test_too_many_levels_are_refused(small):
    with pytest.raises(Problem, match="at most 200"):
        read_pack(format_pack(Pack("Many", small.levels[:1] * 201)), "pack")


@pytest.mark.parametrize("name", ["AC/DC", "../..", "CON", "nul.txt", ".hidden", "v1.2", "关" * 60, "C:\\x"])
def test_any_name_makes_a_new_folder_in_my_levels(small, name):
    pack = Pack(name, tuple(PackedLevel(each.level.with_header(title=name)) for each in small.levels))
    made = [finish(folders.install(pack)) for _ in range(2)]
    assert [folder.name for folder in made] == [name, f"{name} 2"]
    assert folders.folders() == made
    assert installed(made[0]) == installed(made[1]) == packed(pack)


def test_the_terminal_says_what_a_pack_is(small, tmp_path):
    (tmp_path / "pack.txt").write_text(format_pack(small), "utf-8")
    command = [sys.executable, "-m", "ratmaze", "solve", "pack.txt"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert "it is a pack of levels" in done.stderr


@pytest.mark.parametrize("between", ["", "And another: ", "=====\n", "=== Week 2 ===\n", "pack: for you\n\n"])
def test_every_pack_in_a_text_is_read(small, between):
    packs = [small, Pack("format: ratmaze pack 9", small.levels[:1]), Pack("Milk", small.levels[1:])]
    read = read_packs(between.join(["", *map(format_pack, packs), ""]), "pack")
    assert [(pack.name, packed(pack)) for pack in read] == [(pack.name, packed(pack)) for pack in packs]


def test_a_damaged_pack_beside_a_whole_one_is_never_passed_over(small):
    whole = format_pack(small)
    lines = whole.splitlines(keepends=True)
    cuts = [lines[:number] for number in range(2, len(lines))] + [lines[1:], lines[3:]]
    cuts.append([whole.replace("=== level", "=== lev")])
    for cut in map("".join, cuts):
        with pytest.raises(Problem):
            read_packs(whole + cut, "pack")
        if "===" in cut:
            with pytest.raises(Problem):
                read_packs(cut + whole, "pack")


@pytest.mark.parametrize(
    "words", ["Try this ", "[10:02] Me: ", "小明：", "note: ", "```", "It is in format: ratmaze pack, see\n"]
)
def test_words_before_the_format_line_hide_no_pack(small, words):
    text = words + format_pack(small)
    assert is_pack(text)
    assert packed(read_pack(text, "pack")) == packed(small)
