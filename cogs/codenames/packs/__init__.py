"""A server's own packs, and choosing packs for a game."""
