"""A coach's board that a class follows, and the questions asked on it."""
