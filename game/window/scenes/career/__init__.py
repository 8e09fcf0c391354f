"""Totals, high scores and past games."""
