"""Drawing a maze and what is in it, at any zoom. Every screen and picture uses this one renderer."""
