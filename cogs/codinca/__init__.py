"""Codinca on Discord."""
