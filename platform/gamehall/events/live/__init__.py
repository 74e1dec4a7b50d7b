"""How the pages of an event and of its players learn of a change."""
