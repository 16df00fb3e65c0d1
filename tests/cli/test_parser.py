"""argparse's own wording reaches people in their language."""

import argparse

import pytest

from ratmaze.cli import main


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve", "缺少参数：FILE"),
        ("solve maze.txt --{odd}", "无法识别的参数：--{odd}"),
        ("solve maze.txt --wall", "参数 --wall：需要一个值"),
        ("solve maze.txt --json --trace", "参数 --trace：不能与 --json 同时使用"),
        ("solve maze.txt --json=3", "参数 --json：不需要值，却给了 '3'"),
    ],
)
def test_errors_are_in_chinese(monkeypatch, capsys, words, cause):
    monkeypatch.setenv("LANGUAGE", "zh")
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_help_is_in_chinese_and_other_parsers_are_left_alone(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "zh")
    with pytest.raises(SystemExit):
        main(["solve", "--help"])
    shown = capsys.readouterr().out
    assert all(words in shown for words in ("用法：", "位置参数:", "选项:", "显示帮助并退出"))
    assert "usage: " in argparse.ArgumentParser().format_help()
