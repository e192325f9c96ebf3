"""`/keycard`, and the upkeep that belongs to no game."""
