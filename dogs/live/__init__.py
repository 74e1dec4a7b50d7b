"""Sessions as rooms of the hall: who owns which dog, who is listening, and what is stored."""
