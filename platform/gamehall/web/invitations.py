"""Links to a night or a room that work from other devices, and their QR codes."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from gamehall.config.hosts import is_address
from gamehall.refusal import Refused
from gamehall.web.addresses import ALL_DEVICES, is_loopback, lan_urls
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

    @property
    def lacks_network(self) -> bool:
        """The hall would let other devices in, but its computer is on no network."""
        return self.loopback_only and (this_node.bound_to or ("", 0))[0] == ALL_DEVICES

    def has_moved_from(self, origin: str) -> bool:
        """Whether links that were made with this origin lead nowhere now.

        A name may still lead here though this request knows nothing of it, unless the port is gone.
        """
        if origin in self.origins:
            return False
        ports = {urlsplit(each).port for each in self.origins}
        is_by_number = is_address(urlsplit(origin).hostname or "") or _is_own_computer(origin)
        return is_by_number or urlsplit(origin).port not in (None, *ports)


def invitation(request: HttpRequest, path: str = "", origin: str = "") -> Invitation:
    """`origin` is an address that someone has chosen before."""
    own = f"{request.scheme}://{request.get_host()}"
    lan = lan_urls(*this_node.bound_to) if this_node.bound_to else []
    origins = list(dict.fromkeys(lan if _is_own_computer(own) else [own, *lan])) or [own]
    origin = origin or origins[0]
    unreachable = not lan and bool(this_node.bound_to) and not settings.TRUSTED_PROXIES
    loopback_only = unreachable or (_is_own_computer(origin) and origin not in lan)
    return Invitation(origin, path, origins, loopback_only)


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


def _is_own_computer(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    return is_loopback(host) or host in (ALL_DEVICES, "::")
