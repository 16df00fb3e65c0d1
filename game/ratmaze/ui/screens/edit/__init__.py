"""The Edit tab and its tools."""
