"""Text: how cells and moves are written, and the sentences that both front ends share."""
