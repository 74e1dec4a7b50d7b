"""Studies: chapters of annotated moves, which an account keeps."""
