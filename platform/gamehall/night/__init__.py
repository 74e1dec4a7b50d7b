"""Game nights: a host, some stages, and points for placings."""
