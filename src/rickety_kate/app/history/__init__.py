"""A player's finished games, and the copies of them on their other devices."""
