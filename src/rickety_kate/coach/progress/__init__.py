"""How a player is getting on: statistics, their rating and the daily deal."""
