"""The programs that draw the sprites. Run `python -m sprites.source` to redraw them all."""
