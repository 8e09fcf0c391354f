"""What a run is made of. All of it follows from the run's seed and the player's choices."""
