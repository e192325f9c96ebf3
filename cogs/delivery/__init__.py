"""The way out: bringing a match's board and DMs up to date on Discord."""
