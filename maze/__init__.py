"""A first-person race through a random maze."""
