"""Health, metrics, logs, pruning, and life behind a proxy."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from gamehall.models import LoginSession, Player, Result, Standing
from gamehall.operations import pruning
from testkit.server import cookie_of, fetch_ticket, post_form
from testkit.sockets import BareSocket


@pytest.fixture(scope="module")
def hall(start_shared_hall, tally_env):
    env = {"GAMEHALL_METRICS_TOKEN": "sesame", "GAMEHALL_LOG_JSON": "1"}
    return start_shared_hall(env=tally_env | env)


def test_health_is_public(hall):
    assert hall.client().get("/healthz").text == "ok\n"


def test_metrics_are_for_staff_or_the_token(hall):
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert hall.client(headers=headers).get("/metrics").status_code == 403
    assert hall.admin_client().get("/metrics").status_code == 200
    with BareSocket(hall, "/tally/socket.io/?room=metrics"):
        text = hall.client(headers={"Authorization": "Bearer sesame"}).get("/metrics").text
    values = {each.name: each.samples[0].value for each in text_string_to_metric_families(text)}
    assert (values["gamehall_playing"], values["gamehall_open_sockets"]) == (1, 1)


def test_without_a_token_set_no_token_opens_the_metrics(client, db):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 403


def test_json_logs_hold_the_fault_and_no_secret(hall):
    client = hall.client()
    ticket = fetch_ticket(client, "Anna")
    with BareSocket(hall, "/tally/socket.io/?room=logs", {"ticket": ticket}) as socket:
        socket.emit("press", -1)
        socket.expect("serverCloses")
    entries = [json.loads(line) for line in hall.logged]
    assert "this room has a fault" in entries[-1]["exc_info"]
    for secret in (ticket, cookie_of(client, "sessionid").value, "sesame"):
        assert secret not in hall.log


def test_old_guests_sessions_and_periods_are_pruned(guest, score, admin_user, monkeypatch):
    monkeypatch.setattr(pruning, "FAMOUS_PLACES", 1)
    long_ago = timezone.now() - timedelta(days=181)
    for name, points, user in [("famous", 9, None), ("gone", 2, None), ("member", 1, admin_user)]:
        score(Player.objects.create(name=name, user=user, last_seen=long_ago), points)
    score(Player.objects.create(name="banned", banned=True, last_seen=long_ago), 99)
    Standing.objects.create(board="tally", period="d2020-01-01", player=guest, merit=1)
    LoginSession.objects.update(expire_date=long_ago)
    pruning.prune()
    assert {player.name for player in Player.objects.all()} == {"Anna", "famous", "member"}
    nameless = Result.objects.visible("tally", "run").filter(player=None)
    assert [result.name for result in nameless] == ["gone"]
    assert (LoginSession.objects.count(), Standing.objects.count()) == (0, 2 * 3)


@pytest.mark.parametrize(("proxies", "other_client_gets"), [("127.0.0.1", 200), ("", 429)])
def test_rate_limits_believe_only_a_trusted_proxy(
    start_hall, tally_env, server_name, proxies, other_client_gets
):
    hall = start_hall(server=server_name, env=tally_env | {"GAMEHALL_TRUSTED_PROXIES": proxies})

    def guess(forwarded_for):
        client = hall.client(headers={"X-Forwarded-For": forwarded_for})
        return post_form(client, "/accounts/login/", {"username": "a", "password": "b"}).status_code

    # A proxy appends the address that it saw to whatever the client claimed.
    assert [guess(f"198.51.100.{claim}, 192.0.2.1") for claim in range(11)][-2:] == [200, 429]
    assert guess("192.0.2.2") == other_client_gets
