"""A level as a file's bytes."""
