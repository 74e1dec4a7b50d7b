"""`{% import_map %}` and `{% prefetch %}`."""

import json
from collections.abc import Iterable
from urllib.parse import quote

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from gamehall.bundles.storage import current_manifest
from gamehall.games import games

register = template.Library()

LIBRARIES = {
    "hall/": "hall/",
    "three": "vendor/three/build/three.module.js",
    "three/addons/": "vendor/three/examples/jsm/",
    "cm-chessboard/": "vendor/cm-chessboard/",
    "chess.js": "vendor/chess.js/dist/esm/chess.js",
    "socket.io-client": "vendor/socket.io-client/dist/socket.io.esm.min.js",
}
"""What any script may import by name, unbuilt."""


@register.simple_tag
def import_map() -> SafeString:
    """The JSON of the import map. A game cannot take a name that the hall uses."""
    own = {name: path for game in games() for name, path in game.imports().items()}
    paths = own | LIBRARIES | current_manifest().imports
    imports = {name: static(path) for name, path in paths.items()}
    return mark_safe(json.dumps({"imports": imports}).replace("<", r"\u003c"))


@register.simple_tag
def prefetch(sources: Iterable[str]) -> SafeString:
    """Has the browser cache these static files, and all that they load, once the page is up."""
    addresses = [
        settings.STATIC_URL + quote(path) for path in current_manifest().with_needs(sources)
    ]
    return format_html(
        '<script type="module" id="prefetch" src="{}" data-addresses="{}"></script>',
        static("hall/prefetch.js"),
        " ".join(addresses),
    )
