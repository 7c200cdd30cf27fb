"""Players that see a `View` and make a choice."""
