"""Discord: slash commands, buttons, messages and translations."""
