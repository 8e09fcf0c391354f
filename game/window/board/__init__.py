"""A board on screen: its grid, ships, cards and effects."""
