"""Leagues: players hand in bots, and the organiser's browser plays them."""
