"""Finds the chess puzzles that the hall ships."""
