"""The pages of studies, and the orders that they send."""
