"""Puzzle sets: a coach makes them, and sets them as tasks."""
