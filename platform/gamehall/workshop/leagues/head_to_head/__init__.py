"""Leagues in a team mode, whose bots play each other and the house."""
