"""Computer players. They see the board and their own hand, and remember nothing themselves."""

from games.codinca.computer.player import choose

__all__ = ["choose"]
