"""A game that knows nothing of focus, with the kinds of door that the shipped games lack."""
