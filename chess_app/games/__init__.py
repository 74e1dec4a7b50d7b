"""Games in the database: starting them, playing them, and what they leave behind."""
