"""From the first shot to the result."""
