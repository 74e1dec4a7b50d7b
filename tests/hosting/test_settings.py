"""The stored settings hold at once and after a restart, and a flag or a variable wins."""

import re
import socket
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from chess_app.tests import driving as chess
from gamehall.live.uptime import HEARTBEAT_EVERY_S
from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.hosting import FIRST_ADDRESS, NEXT_ADDRESS, agree
from testkit.layout import scrolls_sideways
from testkit.nights import ScriptedNight
from testkit.server import ADMIN, fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until
from tests.hosting.managing import back_up, said_after, save_settings

ROUTES = {
    "dogs": ["/dogs/", "/api/v1/maps"],
    "chess_app": ["/chess/", "/chess/tournaments/", "/api/tv/channels"],
    "maze": ["/maze/"],
}


def device_of(laptop):
    return httpx.Client(base_url=laptop.url_at(FIRST_ADDRESS), trust_env=False, timeout=60)


def is_reached(laptop):
    with socket.socket() as probe:
        return probe.connect_ex((FIRST_ADDRESS, laptop.port)) == 0


def test_other_devices_are_let_in_and_shut_out_while_the_hall_runs(new_laptop, server_name):
    laptop = new_laptop(server=server_name)
    manager, device = laptop.admin_client(), device_of(laptop)
    assert not is_reached(laptop)
    with BareSocket(laptop) as own_socket:
        assert "saved" in save_settings(manager, other_devices="on")
        assert "Waiting for the first device" in manager.get("/hall/manage/devices/").text
        assert device.get("/").status_code == 200
        assert "A device has reached" in manager.get("/hall/manage/devices/").text
        with BareSocket(laptop, sock=socket.create_connection((FIRST_ADDRESS, laptop.port))) as far:
            save_settings(manager, other_devices=False)
            assert "closed the hall" in far.expect("serverCloses")[0]["message"]
        # Its connection is still open.
        refused = device.get("/", headers={"Accept": "text/html", "Accept-Language": "de"})
        assert refused.status_code == 403 and "<p>Die Leitung hat die Halle" in refused.text
        assert not is_reached(laptop)
        assert own_socket.call("ping") == []
    save_settings(manager, other_devices="on")
    assert is_reached(laptop.restart())
    assert f"On your network: {laptop.url_at(FIRST_ADDRESS)}/" in laptop.log


def test_a_superuser_on_another_device_cannot_shut_themselves_out(new_laptop):
    laptop = new_laptop()
    save_settings(laptop.admin_client(), other_devices="on")
    post_form(device := device_of(laptop), "/accounts/login/", ADMIN)
    assert f"own computer, at {laptop.url}" in save_settings(device, other_devices=False)
    assert is_reached(laptop)


def test_a_port_that_is_taken_on_another_address_leaves_the_hall_as_it_was(new_laptop, server_name):
    laptop = new_laptop(server=server_name)
    with socket.create_server((NEXT_ADDRESS, laptop.port)):
        assert "cannot open its port" in save_settings(laptop.admin_client(), other_devices="on")
    assert laptop.client().get("/").status_code == 200
    assert not is_reached(laptop.restart())


def test_a_hidden_game_loses_its_routes_and_sockets_and_the_others_go_on(start_hall):
    hall = start_hall()
    manager, guest = hall.admin_client(), hall.client()
    statuses = {path: guest.get(path).status_code for paths in ROUTES.values() for path in paths}
    with (
        BareSocket(hall, auth={"ticket": fetch_ticket(guest, "Anna")}) as maze,
        BareSocket(hall, "/dogs/socket.io/", {"watch": "map1"}) as dogs,
    ):
        save_settings(manager, games=["maze"])
        assert "switched this game off" in dogs.expect("serverCloses")[0]["message"]
        assert maze.call("ping") == []
    for _ in ("at once", "after a restart"):
        hidden = ROUTES["dogs"] + ROUTES["chess_app"]
        assert {hall.client().get(path).status_code for path in hidden} == {404}
        assert "has hidden that game" in guest.get("/chess/").text
        with pytest.raises(InvalidStatus):
            BareSocket(hall, "/chess/socket.io/")
        for path in ("/", "/leaderboards/", "/night/", "/workshop/"):
            page = guest.get(path).text
            assert [title in page for title in ("Dogs", "Chess", "Maze")] == [False, False, True]
        hall.restart()
    assert "at least one" in save_settings(manager, games=[])
    save_settings(manager, games=[*ROUTES])
    assert {path: guest.get(path).status_code for path in statuses} == statuses


def test_a_game_is_not_hidden_under_a_nights_running_stage(start_hall):
    hall = start_hall()
    manager, night = (
        hall.admin_client(),
        ScriptedNight(hall, {"chess_app": {"level": 1, "minutes": 5}}),
    )
    night.join("Anna")
    save_settings(manager, games=["maze"])
    assert [stage["title"] for stage in night.bulletin()["stages"]] == ["Chess"]
    save_settings(manager, games=[*ROUTES])
    night.order("start", stage=night.keys[0])
    assert "A game night is playing Chess now" in save_settings(manager, games=["maze"])
    assert manager.get("/chess/", follow_redirects=True).status_code == 200


def test_the_clocks_of_hidden_chess_stand_still(start_hall):
    hall = start_hall()
    manager, player = hall.admin_client(), chess.seated(hall, username="Anna", clock="5+0")
    player.post("/move", content="e2e4").raise_for_status()

    def heartbeat():
        return hall.sql("select stamped_at_ms from chess_app_halltime")

    def is_beating():
        before = heartbeat()
        time.sleep(3 * HEARTBEAT_EVERY_S)
        return heartbeat() != before

    wait_until(is_beating)
    save_settings(manager, games=["maze"])
    wait_until(lambda: not is_beating())
    save_settings(manager, games=[*ROUTES])
    wait_until(is_beating)


def test_language_time_zone_and_members_only(start_hall):
    hall = start_hall()
    manager = hall.admin_client()
    manager.headers["Accept-Language"] = "en"
    save_settings(manager, language="ko", time_zone="Pacific/Kiritimati", members_only="on")
    made = datetime.strptime(back_up(manager)[:17], "%Y-%m-%d-%H%M%S")
    there = datetime.now(ZoneInfo("Pacific/Kiritimati")).replace(tzinfo=None)
    assert abs(there - made).total_seconds() < 600
    for _ in ("at once", "after a restart"):
        answer = hall.client().get("/", follow_redirects=True)
        assert (answer.url.path, answer.headers["Content-Language"]) == ("/accounts/login/", "ko")
        hall.restart()
    assert "valid choice" in save_settings(manager, time_zone="../../etc/passwd")


def test_an_old_tab_undoes_nothing(start_hall):
    hall = start_hall()
    manager = hall.admin_client()
    old_tab = manager.get("/hall/manage/").text
    save_settings(manager, members_only="on", games=["dogs"])
    save_settings(manager, old_tab, time_zone="Asia/Seoul")
    stored = hall.sql("select members_only, hidden_games, time_zone from gamehall_hallsettings")
    assert stored == [(True, '["chess_app", "maze"]', "Asia/Seoul")]


def test_flags_and_variables_win_and_the_page_names_them(new_laptop):
    laptop = new_laptop()
    manager = laptop.admin_client()
    stored = {"other_devices": "on", "games": ["dogs"], "language": "de", "time_zone": "Asia/Seoul"}
    save_settings(manager, **stored)
    variables = {"GAMES": "dogs,maze", "LANGUAGE": "en", "TIME_ZONE": "UTC"}
    laptop.env |= {f"GAMEHALL_{name}": value for name, value in variables.items()}
    laptop.flags = ["--host", "127.0.0.1", "--no-members-only"]
    laptop.restart()
    save_settings(manager, **stored, members_only="on")
    page = manager.get("/hall/manage/").text
    assert re.findall("started with (.+?), which decides", page) == [
        "--no-members-only",
        "--host 127.0.0.1",
        *(f"GAMEHALL_{name}" for name in variables),
    ]
    assert 'value="UTC" selected' in page and not is_reached(laptop)
    assert laptop.client().get("/maze/").raise_for_status().headers["Content-Language"] == "en"


def test_on_a_phone_it_asks_before_a_setting_puts_people_out(start_hall, open_page):
    hall = start_hall()
    manager = hall.admin_client()
    back_up(manager)
    page = open_with_cookies(open_page, manager, f"{hall.lan_url}/hall/manage/", device=PHONE)
    page.get_by_label("Name of a new teacher").fill("W" * 40)
    page.get_by_role("button", name="Invite").click()
    expect(page.locator("#teachers .link")).to_contain_text("/invitation/?code=")
    assert serious_barriers(page) == [] and not scrolls_sideways(page)
    page.get_by_label("Chess").uncheck()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#confirmation")).to_contain_text("Whoever is playing Chess is put out")
    agree(page)
    expect(page.get_by_text("The settings are saved")).to_be_in_viewport()
    assert hall.client().get("/chess/").status_code == 404


def test_a_cluster_follows_its_settings_and_stops_on_every_node(start_cluster):
    cluster = start_cluster()
    first, second = cluster.nodes
    assert len({re.search(r"code=\S+", node.log)[0] for node in cluster.nodes}) == 1
    manager = first.admin_client()
    save_settings(manager, games=["maze"])
    wait_until(lambda: second.client().get("/chess/").status_code == 404)
    asked = manager.get("/hall/manage/restore/?backup=any")
    assert "cannot restart itself" in said_after(manager, asked)
    recovery = re.search(r"/recover/\S+", first.manage("recover", check=True).stdout)[0]
    assert second.client().get(recovery).status_code == 200
    shown_s = re.search(r'"shown_s" value="(.+?)"', manager.get("/hall/manage/").text)[1]
    post_form(manager, "/hall/manage/stop", {"shown_s": shown_s}).raise_for_status()
    assert [node.process.wait() for node in cluster.nodes] == [0, 0]
