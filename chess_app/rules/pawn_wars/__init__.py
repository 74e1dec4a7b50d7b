"""Pawn wars, and how the hall plays them."""
