"""What a puzzle is about and how hard it is, and how lichess writes one. Free of I/O."""
