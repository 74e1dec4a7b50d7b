"""The socket that `serve` listens on, and the addresses by which others reach it."""

import ipaddress
import os
import re
import socket

import psutil
from django.core.exceptions import ImproperlyConfigured

from gamehall.web.node import this_node

THIS_COMPUTER = "127.0.0.1"
ALL_DEVICES = "0.0.0.0"

_VIRTUAL_ADAPTER = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt|.*vpn",
    re.IGNORECASE,
)
_VIRTUALBOX_NETWORK = ipaddress.ip_network("192.168.56.0/24")
"""Windows calls VirtualBox's adapter "Ethernet 2", like any other."""


def open_listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    listener.setblocking(False)
    return listener


def listen(host: str, port: int) -> socket.socket:
    """`open_listener` for a command, which ends with one line if it cannot."""
    try:
        return open_listener(host, port)
    except (OSError, OverflowError) as error:
        raise ImproperlyConfigured(
            f"Cannot listen on {host}:{port} ({cause_of(error)}). Choose another --host or --port."
        ) from error


def cause_of(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]


def is_port_free(port: int) -> bool:
    """On both hosts, since Windows and macOS let two programs share a port by taking one each."""
    for host in (THIS_COMPUTER, ALL_DEVICES):
        with socket.socket() as probe:
            # As in `socket.create_server`: the last run's closed connections don't count.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            try:
                probe.bind((host, port))
            except OSError:
                return False
    return True


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    """For an address or a name."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def own_url(host: str, port: int) -> str:
    """Where this computer reaches a server that is bound to this address."""
    return url_of({ALL_DEVICES: THIS_COMPUTER, "::": "::1"}.get(host, host), port)


def lan_urls(host: str, port: int) -> list[str]:
    """Where other devices reach a server that is bound to this address, the likeliest first."""
    bound = ipaddress.ip_address(host)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [url_of(host, port)]
    addresses = own_addresses(socket.AF_INET if bound.version == 4 else socket.AF_INET6)
    addresses.sort(key=lambda address: address not in this_node.reached_at)
    return [url_of(address, port) for address in addresses]


def own_addresses(family: socket.AddressFamily) -> list[str]:
    """This computer's on its networks. Those of virtual machines and VPNs come last."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    is_virtual = {}
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name not in up or entry.family != family:
                continue
            address = ipaddress.ip_address(entry.address)
            if not (address.is_loopback or address.is_link_local):
                by_name = bool(_VIRTUAL_ADAPTER.match(name))
                is_virtual[str(address)] = by_name or address in _VIRTUALBOX_NETWORK
    return sorted(is_virtual, key=is_virtual.__getitem__)
