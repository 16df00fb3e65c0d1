"""Pictures and handouts, for the window and the terminal."""
