"""Recording and replaying any solver."""
