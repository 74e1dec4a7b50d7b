"""The running process: its start and stop, its ASGI routing, and the two servers."""
