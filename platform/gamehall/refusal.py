"""The one way to say no to a client. Free of Django, so that rules can raise it."""


class Refused(Exception):
    """A request that is understood and denied. Each transport turns it into its own reply.

    `code` is for programs and never changes; `message` is for people.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
