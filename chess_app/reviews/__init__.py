"""Reviews in the database: the queue, the worker that empties it, and what they show."""
