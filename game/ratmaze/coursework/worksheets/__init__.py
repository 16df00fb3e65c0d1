"""Setting a class: its mazes, and the words and tables of its pages."""
