"""Reads a school's list of pupils. Free of Django."""
