"""Puzzles: those that ship with the game, the rating that picks one, and a player's own mistakes."""
