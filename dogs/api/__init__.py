"""The REST API: a small ASGI application that answers ahead of Django's handler."""
