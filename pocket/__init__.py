"""Builds the pocket edition: the game as a static site. `./run site FOLDER` runs this."""
