"""Work that a teacher sets a class, with comments and marks."""
