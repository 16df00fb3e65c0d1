"""The browser, and the sibling tabs that share an open level."""
