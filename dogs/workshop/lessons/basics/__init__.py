"""Weeks 1 to 4 of the course: values, decisions, variables and lists."""
