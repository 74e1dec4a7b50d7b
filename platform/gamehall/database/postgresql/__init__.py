"""Django's PostgreSQL backend, with time limits and a queue for its pool."""
