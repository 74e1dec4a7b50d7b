"""The bot workshop. The server stores players' code and never runs it."""
