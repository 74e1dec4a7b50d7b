"""The maze in a game night."""
