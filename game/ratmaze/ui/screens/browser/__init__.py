"""The first screen: chapters down the side, and their levels as cards. Nothing is locked."""
