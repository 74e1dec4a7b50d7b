"""Weeks 5 to 9 of the course: loops, functions, dicts, memory and bugs."""
