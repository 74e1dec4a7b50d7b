"""Chess on a game night: everyone has White against one level, until the time is up."""
