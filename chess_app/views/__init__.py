"""The HTTP side: each view parses, calls one thing and answers."""
