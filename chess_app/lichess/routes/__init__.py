"""The routes, by what they are about. `table.py` gives each its path."""
