"""Self-play training of the networks behind `hard` and `expert`. See docs/training.md."""
