"""The commands, lobby and board that every game has."""
