"""Files that players bring or ask for."""
