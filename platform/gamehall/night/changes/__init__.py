"""Every change to a night. Each locks the night first, so that two nodes cannot disagree."""
