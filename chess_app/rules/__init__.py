"""The rules of a game against the computer: no Django, I/O, clock or global randomness."""
