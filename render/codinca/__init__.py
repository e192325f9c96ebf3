"""The images of Codinca."""
