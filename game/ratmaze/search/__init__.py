"""Recording and replaying any solver. How a log is packed is known only in this folder."""
