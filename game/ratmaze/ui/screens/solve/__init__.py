"""The Solve tab and its panels."""
