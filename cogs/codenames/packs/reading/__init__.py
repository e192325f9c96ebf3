"""Turns uploaded files into cards, in a process of its own. Nothing here imports discord."""
