"""Maps that accounts draw or import, and that are kept in the database."""
