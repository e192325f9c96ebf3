"""The way in: what every command, press and form passes, and how it is answered in private."""
