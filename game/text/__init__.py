"""The terminal front end, for scripts, screen readers and machines with no display."""
