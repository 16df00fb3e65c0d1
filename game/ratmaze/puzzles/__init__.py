"""Small levels with an idea: measuring them, finding them, and the stars for solving them."""
