"""Where ships may lie: checking a layout, shuffling one, and packing a tight fleet."""
