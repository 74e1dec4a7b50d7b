"""Leagues: players hand in bots, and the host's browser plays them."""
