"""`gamehall start` and `gamehall recover`."""

import asyncio
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import wakepy

from gamehall.server import keeping_awake
from gamehall.web.node import this_node
from testkit.hosting import choose_password, link_in
from testkit.server import ADMIN, fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.storage.stored import reasons_in, rows_of_the_file_alone


def start_without_a_port(laptop):
    with (laptop.data_dir / "server.log").open("w") as log:
        command = [*laptop.program, "start"]
        laptop.process = subprocess.Popen(command, env=laptop.env, stdout=log, stderr=log)
    return laptop.wait_ready().port


def test_a_second_start_only_opens_the_browser(new_laptop):
    laptop = new_laptop()
    assert laptop.opened() == [link := link_in(laptop.log, "/setup/")]
    laptop.manage("start", check=True)
    laptop.admin_client()
    assert "Server started" not in laptop.manage("start", check=True).stdout
    assert laptop.opened(3) == [link, link, f"{laptop.url}/"]


def test_of_two_starts_at_once_one_serves_and_the_other_opens_it(new_laptop):
    laptop = new_laptop()
    laptop.opened()
    laptop.stop(signal.SIGKILL)
    command = [*laptop.program, "start", "--port", "0"]
    both = [subprocess.Popen(command, env=laptop.env, stdout=subprocess.DEVNULL) for _ in range(2)]
    try:
        wait_until(lambda: {each.poll() for each in both} == {0, None})
        newest = laptop.opened(3)[-1]
        assert laptop.client().get(newest).status_code == 200
    finally:
        for each in both:
            each.kill()
            each.wait()


def test_it_takes_the_next_port_if_its_own_is_taken_and_remembers_it(new_laptop):
    laptop = new_laptop()
    first = laptop.port
    laptop.stop()
    with socket.create_server(("127.0.0.1", first)):
        second = start_without_a_port(laptop)
    assert first < second < first + 10
    laptop.stop()
    assert start_without_a_port(laptop) == second


def test_closing_its_window_stops_it_cleanly_and_its_log_is_a_file_without_the_link(new_laptop):
    laptop = new_laptop()
    fetch_ticket(laptop.client(), "Anna")
    laptop.client().get("/", headers={"Host": "stranger.example.org"})
    assert laptop.stop(signal.SIGHUP) == 0
    assert reasons_in(laptop.data_dir / "backups")[-1] == "stop"
    assert rows_of_the_file_alone(laptop, "select name from gamehall_player") == [("Anna",)]
    log = (laptop.data_dir / "gamehall.log").read_text()
    assert "Refused a host" in log and "Refused a host" not in laptop.log
    assert "code=" not in log


def test_of_two_who_send_the_set_up_at_once_one_becomes_superuser(new_laptop):
    laptop = new_laptop()
    link, password = laptop.opened()[0], ADMIN["password"]

    def send(username):
        answers = {"username": username, "password1": password, "password2": password}
        answers |= {"purpose": "class", "other_devices": "no"}
        return post_form(laptop.client(), link, answers).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(send, ["a", "b", "c", "d"])) == [302, 404, 404, 404]
    assert laptop.sql("select is_superuser from auth_user") == [(True,)]
    assert "/setup/" not in laptop.restart().log


def test_a_reload_of_the_stopped_page_does_not_stop_the_next_run(new_laptop):
    laptop = new_laptop()
    manager = laptop.admin_client()
    form = {"shown_s": re.search(r'"shown_s" value="(.+?)"', manager.get("/hall/manage/").text)[1]}
    assert "has stopped" in post_form(manager, "/hall/manage/stop", form).text
    assert laptop.process.wait() == 0
    laptop.start()
    assert post_form(manager, "/hall/manage/stop", form).is_redirect
    assert manager.get("/healthz").status_code == 200


@pytest.mark.parametrize("is_running", [True, False])
def test_recover_opens_a_link_to_a_new_password(new_laptop, open_page, is_running):
    laptop = new_laptop()
    old_login = laptop.admin_client()
    if is_running:
        printed = laptop.manage("recover", check=True).stdout
    else:
        laptop.command = "recover"
        laptop.restart().opened(2)
        printed = laptop.log
    link = link_in(printed, "/recover/")
    assert laptop.opened(2)[1] == link
    choose_password(open_page(), link, "four wild otters")
    assert old_login.get("/hall/manage/").is_redirect
    assert not post_form(laptop.client(), "/accounts/login/", ADMIN).is_redirect
    assert laptop.client().get(link).status_code == 404


async def test_the_computer_is_kept_awake_only_while_the_hall_is_in_use(
    transactional_db, monkeypatch
):
    async def until_modes(count):
        async with asyncio.timeout(30):
            while wakepy.modecount() != count:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(keeping_awake, "LOOK_EVERY_S", 0.01)
    monkeypatch.setattr(this_node, "reached_at", {})
    task = asyncio.create_task(keeping_awake.keep_awake_while_in_use())
    for _ in range(2):
        this_node.reached_at["192.0.2.7"] = time.monotonic() - keeping_awake.DEVICE_COUNTS_FOR_S
        await until_modes(0)
        this_node.reached_at["192.0.2.7"] = time.monotonic()
        await until_modes(1)
    task.cancel()
    await until_modes(0)
    assert task.cancelled()
