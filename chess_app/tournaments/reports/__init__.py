"""What a tournament shows: to sockets, and as files."""
