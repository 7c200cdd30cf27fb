"""The guided deal, lessons and puzzles."""
