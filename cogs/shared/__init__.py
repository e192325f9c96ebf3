"""What every game needs from Discord."""
