"""Pawn wars: the way in, and its tasks. The games are played like any other live game."""
