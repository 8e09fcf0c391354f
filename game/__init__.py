"""Naval Battle, an arcade Battleship game."""

VERSION = "0.2.0"
