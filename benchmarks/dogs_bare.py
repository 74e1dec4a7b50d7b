"""What the dogs API is measured beside: an ASGI function that answers with fixed bytes.

`python -m benchmarks.dogs_bare SERVER PORT FILE` serves the file's bytes, on the hall's own
set-up of that server.
"""
