"""A game in a channel: its seats, the gate, the scheduler, and all stored data."""
