"""Naval Battle, an arcade Battleship game."""
