"""The hall: what the games share."""
