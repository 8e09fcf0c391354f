"""A game in progress, whichever front end shows it."""
