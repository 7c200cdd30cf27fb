"""The four levels, and the quick opponents that bot authors train against."""

LEVELS = ("easy", "medium", "hard", "expert")
COMPILED_LEVELS = ("hard", "expert")
