"""Ratmaze: the rat in a maze, as a game and as a lesson in backtracking."""
