"""Playing friends who are elsewhere."""
