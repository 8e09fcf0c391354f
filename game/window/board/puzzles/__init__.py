"""A puzzle on screen: its sheet, its counts, its fleet and its hints."""
