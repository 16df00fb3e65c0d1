"""The open level: opening it, saving it, and switching between its tabs."""
