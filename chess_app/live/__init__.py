"""The socket of the pages for games between people, and what it sends."""
