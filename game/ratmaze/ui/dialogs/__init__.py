"""Dialogs: whatever opens above a screen and takes the keyboard until it is closed."""
