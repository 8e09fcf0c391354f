"""Buttons, choices and page layouts. They know nothing of Battleship."""
