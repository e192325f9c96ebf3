"""The images of Codenames."""
