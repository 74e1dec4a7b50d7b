"""Tells which slip a bot's author has made. `gamehall.workshop.advice` has the words for each.

Advice that may be false is worse than Python's own message, so a slip is named only on evidence.
"""
