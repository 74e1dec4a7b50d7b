"""Game nights: an organiser, some stages, and points for placings."""
