"""Testing a student's program: the mazes to try it on, and the verdict on what it prints."""
