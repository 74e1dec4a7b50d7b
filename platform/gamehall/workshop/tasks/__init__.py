"""What the workshop offers as tasks of an assignment."""
