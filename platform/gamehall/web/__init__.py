"""What HTTP and socket endpoints share."""

from gamehall.web.actions import cleaned, unknown_action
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
from gamehall.web.refusals import REFUSAL_STATUS, refusal_response, status_of, wants_page

__all__ = [
    "REFUSAL_STATUS",
    "AsgiApp",
    "Message",
    "Receive",
    "Scope",
    "Send",
    "api_view",
    "cleaned",
    "client_address",
    "header",
    "refusal_response",
    "same_site_only",
    "send_answer",
    "status_of",
    "unknown_action",
    "wants_page",
]
