"""Several nodes as one hall: leases in PostgreSQL, and messages between nodes over Redis."""
