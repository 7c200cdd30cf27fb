"""Other people's bots: loading them, checking their answers, and the engine protocol."""
