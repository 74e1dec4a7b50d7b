"""The one way to say no to a client. Free of Django, so that rules can raise it."""


def gettext_noop(message: str) -> str:
    """Marks a sentence for `makemessages`, like Django's function of this name."""
    return message


class Refused(Exception):
    """A request that is understood and denied. Each transport turns it into its own reply.

    `code` is for programs and never changes. `message` is for people: one English sentence, whose
    `%(named)s` parts are filled from `values`. `gamehall.text.translated` gives it in the reader's
    language.
    """

    retry_after_s: int | None = None
    """When the same request may succeed, if that is known."""

    def __init__(self, code: str, message: str, **values: str | float) -> None:
        self.code = code
        self.template = message
        self.values = values
        self.message = message % values if values else message
        super().__init__(self.message)


BUSY = gettext_noop("The hall is busy or restarting. Try again shortly.")


class Unavailable(Refused):
    """The hall cannot do this now, and the client may try again soon. Over HTTP, a 503."""

    def __init__(self, message: str = BUSY, **values: str | float) -> None:
        super().__init__("unavailable", message, **values)
