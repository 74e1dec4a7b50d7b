"""The pages of the workshop, and the actions that their scripts send."""
