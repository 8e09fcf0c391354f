"""Putting pixels on the screen at any window size."""
