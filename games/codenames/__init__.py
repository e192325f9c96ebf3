"""Codenames: two teams find their agents from one-word clues."""
