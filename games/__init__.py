"""The rules and decks of the games: no Discord, no database, no clock."""
