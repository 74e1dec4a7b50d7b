"""The one way to say no to a client. Free of Django, so that rules can raise it."""


class Refused(Exception):
    """A request that is understood and denied. Each transport turns it into its own reply.

    `code` is for programs and never changes; `message` is for people.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Unavailable(Refused):
    """The hall cannot do this now, and the client may try again soon. Over HTTP, a 503."""

    def __init__(self, message: str = "The hall is busy or restarting. Try again shortly.") -> None:
        super().__init__("unavailable", message)
