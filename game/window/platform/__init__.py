"""What the system provides: the loop, the display, sound and input."""
