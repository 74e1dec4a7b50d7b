"""Several nodes as one hall: leases in PostgreSQL, and letters between nodes over Redis."""
