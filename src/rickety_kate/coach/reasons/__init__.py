"""What in a position makes one choice better than another. Every fact comes from one seat's `View`.

The imagined deals say what differs between two choices (`coach.causes`). These modules say why.
"""
