"""Keeps a class to one assignment, or to some games, for a number of minutes."""
