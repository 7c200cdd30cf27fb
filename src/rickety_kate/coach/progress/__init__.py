"""How a player is getting on: statistics, playing strength and the daily deal."""
