"""The pages of teachers and of pupils."""
