"""What several features keep for one player, and how an import is merged into it."""
