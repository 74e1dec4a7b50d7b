"""A variable means what it says, or is refused by name."""

import runpy
from zoneinfo import ZoneInfoNotFoundError

import pytest
import tzlocal
from django.core.exceptions import ImproperlyConfigured

from gamehall import settings as hall_settings
from gamehall.config.time_zones import default_time_zone
from gamehall.env import env
from gamehall.games import games
from testkit.server import Hall


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (env.str, "$ecret", "$ecret"),
        (env.str, "$$HOME", "$$HOME"),
        (env.str, r"\$a\nb ", r"\$a\nb "),
        (env, "$ecret", "$ecret"),
        (env.list, "$a,b", ["$a", "b"]),
        (env.list, " a.test , b.test,", ["a.test", "b.test"]),
        (env.bool, " Yes", True),
        (env.bool, "off", False),
        (env.bool, "", False),
        (env.float, "1e3", 1000),
        (env.float, "0,5", 0.5),
        (env.int, " 12 ", 12),
    ],
)
def test_a_value_is_read_as_it_is_written(monkeypatch, read, text, value):
    monkeypatch.setenv("GAMEHALL_THING", text)
    assert read("THING", default=None) == value


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (env.bool, "ture"),
        (env.bool, "$YES"),
        (env.float, "10 min"),
        (env.float, "nan"),
        (env.int, "$5"),
        (env.int, "many"),
    ],
)
def test_a_value_that_could_only_be_guessed_is_refused(monkeypatch, read, text):
    monkeypatch.setenv("GAMEHALL_THING", text)
    with pytest.raises(ImproperlyConfigured, match="GAMEHALL_THING has a bad value"):
        read("THING", default=None)


def test_a_default_that_starts_with_a_dollar_stays():
    assert env.str("THING", default="$ecret") == "$ecret"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("KEEP_GUESTS_DAYS", text) for text in ("0", "-1", "999999")),
        *((name, "0") for name in ("LEASE_S", "DATABASE_WAIT_S", "REQUEST_ARRIVAL_S")),
        *((name, "0") for name in ("MAX_SOCKETS", "MAX_SOCKETS_PER_ADDRESS")),
        *(("TRUSTED_PROXIES", text) for text in ("*", "::1,localhost", "192.0.2.1/24")),
        ("DATA_DIR", ""),
        ("TIME_ZONE", ""),
    ],
)
def test_a_value_that_would_lose_data_or_lift_a_guard_is_refused(monkeypatch, name, text):
    monkeypatch.setenv(f"GAMEHALL_{name}", text)
    with pytest.raises(ImproperlyConfigured, match=f"GAMEHALL_{name} has a bad value"):
        runpy.run_path(hall_settings.__file__)


@pytest.mark.parametrize(
    "name",
    [
        *("MAZE_KEEP_REPLAYS_DAYS", "MAZE_KEEP_ROOMS_DAYS", "MAZE_MAX_REPLAYS"),
        *("CHESS_ENGINES", "CHESS_DEADLINE_S", "CHESS_FIRST_MOVE_S", "CHESS_ABSENCE_S"),
        "DOGS_PRIVATE_IDLE_S",
    ],
)
def test_a_games_setting_that_would_lose_everything_at_0_is_refused(monkeypatch, name):
    monkeypatch.setenv(f"GAMEHALL_{name}", "0")
    with pytest.raises(ImproperlyConfigured, match=f"GAMEHALL_{name} has a bad value"):
        for game in games():
            game.settings()


@pytest.mark.server
@pytest.mark.parametrize(
    ("named", "zone"), [({}, "Asia/Seoul"), ({"GAMEHALL_TIME_ZONE": "UTC"}, "UTC")]
)
def test_the_time_zone_is_the_machines_unless_one_is_named(tmp_path, named, zone):
    shown = Hall(tmp_path, env={"TZ": "Asia/Seoul", **named}).manage("diffsettings").stdout
    assert f"TIME_ZONE = '{zone}'" in shown.splitlines()


def test_a_cluster_does_not_go_by_the_zone_of_a_node(monkeypatch):
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: "Asia/Seoul")
    assert default_time_zone(in_cluster=True) == "UTC"


def test_a_machine_with_no_zone_has_utc_and_one_with_two_is_asked(monkeypatch):
    def conflict():
        raise ZoneInfoNotFoundError

    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: None)
    assert default_time_zone(in_cluster=False) == "UTC"
    monkeypatch.setattr(tzlocal, "get_localzone_name", conflict)
    with pytest.raises(ImproperlyConfigured, match="GAMEHALL_TIME_ZONE"):
        default_time_zone(in_cluster=False)
