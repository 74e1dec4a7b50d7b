"""What HTTP and socket endpoints share."""

from gamehall.web.api_views import api_view
from gamehall.web.asgi import (
    AsgiApp,
    Message,
    Receive,
    Scope,
    Send,
    client_address,
    header,
    send_answer,
)
from gamehall.web.origins import same_site_only
from gamehall.web.refusals import REFUSAL_STATUS, refusal_response, status_of

__all__ = [
    "REFUSAL_STATUS",
    "AsgiApp",
    "Message",
    "Receive",
    "Scope",
    "Send",
    "api_view",
    "client_address",
    "header",
    "refusal_response",
    "same_site_only",
    "send_answer",
    "status_of",
]
