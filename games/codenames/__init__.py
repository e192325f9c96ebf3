"""Codenames: two teams find their agents from one-word clues."""

from games.codenames.computer.ranking import rank

__all__ = ["rank"]
