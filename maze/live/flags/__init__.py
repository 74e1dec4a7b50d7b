"""Rooms of the team mode."""
