"""Events: someone opens one, people enter by its code, it runs, and it has standings.

Nights, tournaments and leagues are its kinds. Each adds a model and a `Format`.
"""
