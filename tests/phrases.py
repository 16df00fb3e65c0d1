"""Every English sentence in the source that needs a translation."""

import ast
from pathlib import Path

import ratmaze

# Calls whose first argument is shown to people. `add` is the local name for a screen's `command`.
MARKERS = {"tr", "phrase", "Command", "command", "button", "add"}


def phrases():
    found = {}
    for path in sorted(Path(ratmaze.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                text = node.args[0].value
                if name in MARKERS and text and not (name == "add" and "cli" in path.parts):
                    found.setdefault(text, path)
    return found
