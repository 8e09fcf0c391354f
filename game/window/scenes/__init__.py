"""One module a screen, each with handle, update and draw."""
