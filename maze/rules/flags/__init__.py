"""The team mode: bring their flag to your base while yours is at home."""
