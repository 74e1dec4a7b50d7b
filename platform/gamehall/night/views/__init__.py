"""The pages of a game night, and its host's orders."""
