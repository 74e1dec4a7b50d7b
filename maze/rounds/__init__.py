"""Finished rounds: storing them, and the names in their replays."""
