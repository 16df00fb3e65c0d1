"""Walking and racing. Nothing here reads a clock, a key, a file or a global random generator."""
