"""What a choice is worth and why: hints, reviews and their causes."""
