"""Who may come in: keys, the gate of a members-only hall, a focus, and revoked connections."""
