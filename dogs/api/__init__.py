"""What programs talk to: the socket, and a REST API that answers ahead of Django's handler."""
