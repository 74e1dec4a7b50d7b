"""Weeks 11 and 12 of the course: a bot for a league of rivals."""
