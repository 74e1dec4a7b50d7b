"""One spelling for each host and origin, and which hosts the hall answers to."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

from django.http.request import validate_host

_LOCAL_DOMAINS = [".local", ".localhost"]
"""Nobody can register a name in these."""


def canonical_host(host: str, *, secure: bool) -> str:
    """In lower case, and without a default port.

    Port 80 goes even from a secure request, since a proxy behind the one that ends TLS adds it.
    """
    host = host.lower().removesuffix(":80")
    return host.removesuffix(":443") if secure else host


def canonical_origin(origin: str) -> str:
    scheme, joint, host = origin.lower().removesuffix("/").partition("://")
    return scheme + joint + canonical_host(host, secure=scheme == "https")


def name_in(host: str) -> str:
    """`hall.example.org` for `Hall.Example.org.:8080`."""
    return re.sub(r"\.?(:\d*)?$", "", host.lower())


def name_pattern(entry: str) -> str:
    """A host or an origin from a setting, as Django's `validate_host` takes it."""
    return name_in(entry.rpartition("://")[2].removesuffix("/")).replace("*.", ".")


def is_answered(host: str, patterns: Iterable[str]) -> bool:
    """Whether a `Host` is an address, a name that only a LAN can give, or one of `patterns`."""
    name = name_in(host)
    return "." not in name or is_address(name) or validate_host(name, [*_LOCAL_DOMAINS, *patterns])


def is_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
