"""The pages of tournaments, and the orders that they send."""
