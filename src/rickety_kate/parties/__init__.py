"""A party: its people, their devices, its host, chat, rules, score pads and ladder. It points at a table.

As in `tables`, nothing here does I/O or reads a clock. A command is a function of a `Gathering`, which is the
party at its table with whoever is there. It returns a `Change`: facts for the party's log and for the
table's, which are committed together.
"""
