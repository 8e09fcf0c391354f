"""Input events and the widgets that every screen is built from."""
