"""Friends on other devices: playing one, and keeping an eye on them all."""
