"""A night's pages in a hurried class."""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from testkit.browser import BIG_SCREEN, PHONE, open_with_cookies
from testkit.gestures import double_tap, one_gesture
from testkit.layout import smallest_font_px, texts_in_view
from testkit.nights import WHOLE_CLASS, ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until


@pytest.fixture
def open_as(open_page):
    """`open_as(client, url)`: a page with an HTTP client's cookies."""
    return partial(open_with_cookies, open_page)


def end_with_places(night, place_of):
    """End the night as if its stage had been played."""
    night.order("end")
    [(stage,)] = night.hall.sql("select id from gamehall_nightstage where key = ?", night.keys[0])
    for name, entrant in night.entrant_ids().items():
        night.hall.sql(
            "insert into gamehall_placing (stage_id, entrant_id, place, points, label) "
            "values (?, ?, ?, 0, 'played')",
            *(stage, entrant, place_of(name)),
        )


def test_the_big_screen_shows_all_sixty_in_turn_and_always_the_winner(night, open_page):
    night.join_all()
    places = {name: place for place, name in enumerate(reversed(WHOLE_CLASS), 1)}
    end_with_places(night, lambda name: 3 if 3 <= places[name] <= 30 else places[name])
    screen = open_page(device=BIG_SCREEN)
    screen.clock.install()
    screen.goto(f"{night.hall.lan_url}{night.path}screen/")
    expect(screen.locator("#podium li")).to_have_count(3)
    assert {"Pupil 60", "Pupil 59", "and 25 more"} <= set(
        texts_in_view(screen.locator("#podium *"))
    )
    names, seen = screen.locator("#standings bdi"), set()
    assert smallest_font_px(names) >= 28

    def all_seen():
        shown = texts_in_view(names)
        assert shown[0] == "Pupil 60"
        seen.update(shown)
        screen.clock.fast_forward(5000)
        return seen == set(WHOLE_CLASS)

    wait_until(all_seen)


def test_a_small_projector_cuts_off_no_result_name_or_code(night, open_page):
    night.hall.sql("update events_event set title = ? where code = ?", "Wide " * 12, night.code)
    clients = night.join_all(WHOLE_CLASS[:14])
    small = {"viewport": {"width": 960, "height": 540}}
    screen = open_page(f"{night.hall.lan_url}{night.path}screen/", device=small, locale="ru")
    wait_until(lambda: texts_in_view(screen.locator(".code, header b")) == [night.code] * 2)
    assert texts_in_view(screen.locator(".rule"))

    night.order("start", stage=night.keys[0])
    with ExitStack() as sockets:
        for client in [*clients.values()][:2]:
            auth = {"ticket": fetch_ticket(client)}
            path = f"/tally/socket.io/?room={night.keys[0]}"
            sockets.enter_context(BareSocket(night.hall, path, auth))
        expect(screen.locator("#standings small").first).not_to_be_empty()
        cells = screen.locator("#standings :is(bdi, small:not(:empty))")
        fits = "(all) => all.every((each) => each.scrollWidth <= each.clientWidth)"
        assert cells.evaluate_all(fits)
        wait_until(lambda: len(texts_in_view(cells)) == cells.count())


def test_double_taps_on_a_slow_network_join_once_and_start_once(
    night, network_to, open_page, open_as
):
    url = network_to(night.hall, latency_ms=200).lan_url + night.path
    pupil = open_page(url, device=PHONE)
    pupil.get_by_label("Your name").fill("Al")
    double_tap(pupil.get_by_role("button", name="Join"))
    expect(pupil.get_by_text("You are in")).to_be_visible()
    pupil.close()
    host = open_as(night.host, url)
    double_tap(host.get_by_role("button", name="Start"))
    expect(host.get_by_role("button", name="Finish now")).to_be_visible()
    bulletin = night.bulletin()
    assert (len(bulletin["standings"]), bulletin["stages"][0]["status"]) == (1, "running")


def test_a_tap_on_join_counts_though_the_stages_have_just_come(night, open_page):
    pupil = open_page(night.hall.lan_url, device=PHONE)
    with one_gesture(pupil):
        pupil.goto(night.hall.lan_url + night.path)
        expect(pupil.locator("#stages li")).to_be_visible()
        pupil.get_by_label("Your name").fill("Al")
        pupil.get_by_role("button", name="Join").tap(force=True)
    expect(pupil.get_by_text("You are in")).to_be_visible()


def test_a_player_in_two_nights_is_taken_from_any_page_into_the_one_that_starts(night, open_as):
    other = ScriptedNight(night.hall, {"tally": {"seconds": 600}})
    client = other.join("Al")
    post_form(client, f"{night.path}join")
    page = open_as(client, night.hall.lan_url + night.path)
    page.get_by_role("link", name="Leaderboards").click()
    page.wait_for_url("**/leaderboards/")
    night.order("start", stage=night.keys[0])
    page.wait_for_url(f"**/tally/?night={night.keys[0]}")
    other.order("start", stage=other.keys[0])
    page.get_by_role("button", name="Go to the new game").click()
    page.wait_for_url(f"**/tally/?night={other.keys[0]}")
