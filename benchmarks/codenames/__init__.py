"""How well the computer plays Codenames. docs/computer-codenames.md has the commands."""
