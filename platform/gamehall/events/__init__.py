"""What nights, tournaments and leagues have in common."""
