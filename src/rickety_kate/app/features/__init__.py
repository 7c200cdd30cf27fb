"""A module for each thing that a player can do. Being in this folder is what makes it known."""
