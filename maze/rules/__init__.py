"""The rules of the maze. Time and chance come in as arguments; nothing here does I/O."""
