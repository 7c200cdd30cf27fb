"""Runs tables: the one write path and the bots' turns, for the server and the terminal alike."""
