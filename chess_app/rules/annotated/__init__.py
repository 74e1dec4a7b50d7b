"""Moves with their variations, comments and shapes."""
