"""When a game is over, and whether a side can still mate."""
