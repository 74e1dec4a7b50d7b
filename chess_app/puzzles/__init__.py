"""Puzzles from the positions in which a player went wrong."""
