"""What in a position makes one choice better than another. Every claim comes from one seat's `View`.

The imagined deals say what differs between two choices (`coach.causes`). These modules say why. Each
starts with its reasons, a sentence and its test, and then offers them in the order that they matter.
"""
