"""A night's playlist: what it can hold, the ready-made evenings, and its forms."""
