"""Solving a puzzle by hand, and checking one that a player brings."""
