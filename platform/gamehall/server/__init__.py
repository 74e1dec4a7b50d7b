"""The running process: its life, its ASGI routing, and the two servers."""
