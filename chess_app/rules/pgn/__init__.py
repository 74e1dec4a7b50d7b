"""Reading PGN as people have it, and writing it as the standard has it."""
