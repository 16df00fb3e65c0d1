"""The sibling tabs that share an open level."""
