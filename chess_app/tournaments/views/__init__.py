"""The routes that a tournament has beyond those of every event."""
