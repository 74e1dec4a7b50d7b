"""The pages of dogs, and the data that only they ask for."""
