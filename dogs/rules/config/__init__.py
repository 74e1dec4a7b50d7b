"""Reads a config file of maps, and says what is wrong or doubtful in it."""

from dogs.rules.config.reader import MAX_BYTES, Config

__all__ = ["MAX_BYTES", "Config"]
