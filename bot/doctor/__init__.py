"""`keycard doctor`: checks an installation without changing it, and names the cures."""
