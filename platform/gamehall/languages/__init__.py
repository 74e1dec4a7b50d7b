"""The reader's language, and the catalogues that translate into it."""
