"""The parts that missions are made of, and the voyage through them."""
