"""Codenames: two teams find their agents from one-word clues."""

from games.codenames.computer.ranking import rank, rank_pictures

__all__ = ["rank", "rank_pictures"]
