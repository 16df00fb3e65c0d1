"""The Race tab and its panels."""
