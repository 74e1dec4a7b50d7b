"""Links to a night or a room that work from other devices, and their QR codes."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from gamehall.refusal import Refused
from gamehall.web.addresses import lan_urls
from gamehall.web.node import this_node

MAX_LINK_BYTES = 1000


@dataclass(frozen=True)
class Invitation:
    origin: str
    path: str
    origins: list[str]
    """The hall's addresses, the likeliest first."""
    loopback_only: bool

    @property
    def link(self) -> str:
        return self.origin + self.path


def invitation(request: HttpRequest, path: str = "", origin: str = "") -> Invitation:
    """`origin` is an address that someone has chosen before."""
    own = f"{request.scheme}://{request.get_host()}"
    lan = lan_urls(*this_node.bound_to) if this_node.bound_to else []
    origins = list(dict.fromkeys(lan if _is_loopback(own) else [own, *lan])) or [own]
    origin = origin or origins[0]
    unreachable = not lan and bool(this_node.bound_to) and not settings.TRUSTED_PROXIES
    return Invitation(origin, path, origins, unreachable or _is_loopback(origin))


def qr_response(link: str) -> HttpResponse:
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link).save(response, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return response


@require_safe
def qr_code(request: HttpRequest) -> HttpResponse:
    """`?link=`, which must lead to this hall."""
    link = request.GET.get("link", "")
    starts = tuple(f"{origin}/" for origin in invitation(request).origins)
    if len(link.encode()) > MAX_LINK_BYTES or not link.startswith(starts):
        raise Refused("invalidArgument", "That is no link to this hall.")
    return qr_response(link)


def _is_loopback(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
