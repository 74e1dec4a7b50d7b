"""Rivals: two packs fetch for their own offices, and catch each other's heavier dogs."""
