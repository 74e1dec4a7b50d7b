"""Who may come in: keys, the gate of a members-only hall, and the end of a revoked connection."""
