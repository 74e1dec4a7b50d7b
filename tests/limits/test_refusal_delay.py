import asyncio

import pytest

from gamehall.server.django_app import GuardedDjango
from gamehall.server.retry_after import with_retry_after
from gamehall.web import send_answer


@pytest.mark.parametrize("status", [429, 503])
async def test_a_refusal_waits_and_holds_up_nobody_else(status, settings):
    settings.MAX_VIEWS_AT_ONCE = 1
    settings.REFUSAL_PAUSE_S = 3600
    answered, statuses = asyncio.Event(), []

    async def view(scope, receive, send):
        await receive()
        answered.set()
        await send_answer(send, int(scope["path"][1:]), b"text/plain", b"")

    async def receive():
        return {"type": "http.request"}

    async def keep(message):
        if "status" in message:
            statuses.append(message["status"])

    app = with_retry_after(GuardedDjango(view))
    refused = asyncio.ensure_future(app({"path": f"/{status}", "headers": []}, receive, keep))
    await answered.wait()
    await app({"path": "/200", "headers": []}, receive, keep)
    assert statuses == [200]
    refused.cancel()

    settings.REFUSAL_PAUSE_S = 0
    await app({"path": f"/{status}", "headers": []}, receive, keep)
    assert statuses == [200, status]
