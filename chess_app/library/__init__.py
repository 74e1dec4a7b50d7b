"""The puzzles that sets are drawn from: the hall's own, and those of lichess's file."""
