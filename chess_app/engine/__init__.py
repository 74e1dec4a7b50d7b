"""Stockfish: finding it, running it, and sharing it between games."""
