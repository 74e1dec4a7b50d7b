"""The address in a night's link and QR code, which must work from a phone."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from gamehall.night.models import Night
from gamehall.web.addresses import lan_urls
from gamehall.web.node import this_node


@dataclass(frozen=True)
class Invitation:
    origin: str
    link: str
    origins: list[str]
    """What the host may choose from."""
    loopback_only: bool


def invitation(request: HttpRequest, night: Night) -> Invitation:
    own = f"{request.scheme}://{request.get_host()}"
    lan = lan_urls(*this_node.bound_to) if this_node.bound_to else []
    origins = list(dict.fromkeys(lan if _is_loopback(own) else [own, *lan])) or [own]
    origin = night.origin or origins[0]
    unreachable = not lan and bool(this_node.bound_to) and not settings.TRUSTED_PROXIES
    link = origin + reverse("night", args=[night.code])
    return Invitation(origin, link, origins, unreachable or _is_loopback(origin))


def _is_loopback(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
