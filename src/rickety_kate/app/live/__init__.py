"""The tables that a process has open: their write path, bots and clocks, and what clients are told."""
