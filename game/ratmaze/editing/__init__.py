"""The editor's operations, its undo history and its check. None of it needs a window."""
