"""The Outwit tab and its score."""
