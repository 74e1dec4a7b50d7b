"""A night as its pages show it."""
