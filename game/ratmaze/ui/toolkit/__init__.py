"""The loop, input, drawing, widgets, fonts and sound. It knows nothing of mazes."""
