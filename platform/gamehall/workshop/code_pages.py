"""What a view needs whose page shows code in CodeMirror."""

from collections.abc import Callable

from csp.constants import NONCE, SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.http import HttpResponseBase

shows_code: Callable[..., Callable[..., HttpResponseBase]] = csp_update(
    {"style-src": [SELF, NONCE], "style-src-attr": [UNSAFE_INLINE]}
)
"""CodeMirror writes a style element, and the browser's own editing writes style attributes."""
