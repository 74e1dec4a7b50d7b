"""Sessions as rooms of the hall: who owns each dog, and what is sent and stored."""
