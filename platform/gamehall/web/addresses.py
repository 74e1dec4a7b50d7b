"""The socket that `serve` listens on, and the addresses by which others reach it."""

import ipaddress
import socket

import psutil
from django.core.exceptions import ImproperlyConfigured


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise ImproperlyConfigured(
            f"Cannot listen on {host}:{port} ({cause}). Choose another --host or --port."
        ) from error
    listener.setblocking(False)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_urls(host: str, port: int) -> list[str]:
    """Where other machines reach a server that is bound to this address."""
    bound = ipaddress.ip_address(host)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [url_of(host, port)]
    family = socket.AF_INET if bound.version == 4 else socket.AF_INET6
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    addresses = (
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == family
    )
    return [url_of(str(a), port) for a in addresses if not (a.is_loopback or a.is_link_local)]
