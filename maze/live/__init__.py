"""The rooms that hold live matches, and how they speak to their sockets."""
