"""One spelling for each host and origin, so that they can be compared as text."""


def canonical_host(host: str, *, secure: bool) -> str:
    """In lower case, and without a default port.

    Port 80 goes even from a secure request, since a proxy behind the one that ends TLS adds it.
    """
    host = host.lower().removesuffix(":80")
    return host.removesuffix(":443") if secure else host


def canonical_origin(origin: str) -> str:
    scheme, joint, host = origin.lower().removesuffix("/").partition("://")
    return scheme + joint + canonical_host(host, secure=scheme == "https")
