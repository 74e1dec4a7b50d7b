"""The rules of dogs. Time and chance come in as arguments; nothing here does I/O."""
