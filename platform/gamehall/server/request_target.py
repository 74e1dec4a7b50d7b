"""The request line's target, which both servers must read alike."""

import re

_ABSOLUTE_FORM = re.compile(rb"https?://(?P<host>[^/?]+)/?(?P<rest>.*)", re.IGNORECASE)


def split_target(target: bytes) -> tuple[bytes | None, bytes]:
    """The host, if the target names one, and the path with its query.

    A client that is set up for a proxy sends `GET http://hall.test/maze/`. That host then counts
    in place of the `Host` header (RFC 9112, section 3.2.2).
    """
    absolute = _ABSOLUTE_FORM.fullmatch(target)
    return (absolute["host"], b"/" + absolute["rest"]) if absolute else (None, target)
