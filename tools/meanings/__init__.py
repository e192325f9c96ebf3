"""Builds the word data of the Codenames computer players. See docs/computer-codenames.md."""
