"""The parts that screens are laid out from. Each draws what it is given, and changes nothing."""
