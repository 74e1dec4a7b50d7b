"""Rooms in which people, their programs and house bots play rivals."""
