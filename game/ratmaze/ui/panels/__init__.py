"""The parts that screens are laid out from. Drawing one changes nothing."""
