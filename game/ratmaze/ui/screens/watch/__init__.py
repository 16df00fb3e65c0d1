"""A stored run, played back along a timeline."""
