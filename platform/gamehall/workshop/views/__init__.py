"""The pages of the workshop, and the orders that their scripts send."""
