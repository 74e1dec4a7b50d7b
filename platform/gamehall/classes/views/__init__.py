"""The pages of teachers, and the one that a card leads to."""
