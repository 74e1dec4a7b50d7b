"""A night as its pages show it, and how that reaches them."""
