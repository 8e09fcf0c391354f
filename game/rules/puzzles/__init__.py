"""The newspaper puzzle: ships that never touch, a count for each line, and a few cells given."""
