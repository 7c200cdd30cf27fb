"""What can go wrong with storage."""


class StoreError(Exception):
    """The database cannot be used. The message is one line for whoever runs the program."""
