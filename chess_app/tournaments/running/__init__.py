"""Every change to a tournament. Each locks it first, so that two nodes cannot disagree."""
