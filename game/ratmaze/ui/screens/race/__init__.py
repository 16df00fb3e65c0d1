"""The screens of timed runs: Race, Rush, Marathon and Watch."""
