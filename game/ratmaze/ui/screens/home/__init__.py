"""The house: the first screen, and the map of the journey."""
