"""A table is one game: its seats and its cards. Nothing here does I/O or reads a clock.

A command is a function of a `Table` and a `Context` that returns facts or raises `Refused`. Facts are plain
data for the log; `replay.apply` turns them into the next `Table` and the events to show.
"""
