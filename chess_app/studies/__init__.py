"""Studies: chapters of annotated moves, which a player keeps."""
