"""Finding an opponent: who is here, and challenges."""
