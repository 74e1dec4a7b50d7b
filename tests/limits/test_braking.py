import asyncio

import pytest

from gamehall.server import braking
from gamehall.server.django_app import GuardedDjango
from gamehall.server.mounts import with_retry_after
from gamehall.web import send_answer


@pytest.mark.parametrize("guard", [GuardedDjango, with_retry_after])
async def test_a_429_waits_and_holds_up_nobody_else(guard, settings, monkeypatch):
    settings.MAX_VIEWS_AT_ONCE = 1
    monkeypatch.setattr(braking, "PAUSE_S", 3600)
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

    app = guard(view)
    refused = asyncio.ensure_future(app({"path": "/429", "headers": []}, receive, keep))
    await answered.wait()
    await app({"path": "/200", "headers": []}, receive, keep)
    assert statuses == [200]
    refused.cancel()

    monkeypatch.setattr(braking, "PAUSE_S", 0)
    await app({"path": "/429", "headers": []}, receive, keep)
    assert statuses == [200, 429]
