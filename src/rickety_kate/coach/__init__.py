"""Hints, reviews and lessons. Like a bot, the coach judges from one seat's `View` alone."""
