"""The pages as a hurried class uses them: double taps, second tabs, links and a bad network."""

import pytest
from playwright.sync_api import expect

from dogs.tests.client import LOOT_CONFIG, STOPPED_CLOCK, Api, config_flags
from dogs.tests.pages import TINY, join_from_menu, owner_behind
from testkit.browser import OUTAGE, SHORT_PHONE
from testkit.gestures import double_tap, hidden, second_tab
from testkit.layout import scrolls_sideways
from testkit.server import post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def api(start_shared_hall, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)
    return Api(start_shared_hall(*flags, *STOPPED_CLOCK))


def test_a_double_tap_makes_one_dog_and_steering_taps_miss_the_result(api, network_to, open_page):
    network = network_to(api.hall, latency_ms=200)
    page = open_page(f"{network.lan_url}/dogs/?room=taps", device=SHORT_PHONE)
    page.get_by_label("Your name").fill("Tapper")
    page.get_by_label("90 s dash").check()
    double_tap(page.get_by_role("button", name="Play", exact=True))
    assert owner_behind(page, api).names() == ["Tapper"]
    network.latency_ms = 0

    # The tap is made in the very frame that shows the result, however slow the machine is.
    page.evaluate("""() => new MutationObserver((_, observer) => {
      if (document.body.dataset.phase !== "result") return;
      observer.disconnect();
      const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
      document.querySelector("#again").dispatchEvent(tap);
    }).observe(document.body, { attributes: true })""")
    api.tick(100_000)
    expect(page.locator("#verdict")).to_have_text("points in 1:30")
    page.get_by_role("button", name="Change town").tap()
    page.get_by_role("button", name="Last run: 0 points").tap()
    expect(page.locator("#verdict")).to_be_visible()
    assert not scrolls_sideways(page)


def test_a_second_tab_gets_the_same_dog_and_a_rooms_link_leads_to_that_room(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/", device=TINY)
    first = join_from_menu(page, api, "Ada")
    tab = second_tab(page)
    tab.get_by_role("button", name="Back to your dog").click()
    again = owner_behind(tab, api)
    assert (again.id, again.names()) == (first.id, ["Ada"])
    expect(page.locator("#complaint")).to_have_text("Your dog is in another window now.")
    page.close()

    api.join("Friend", "bend", room="ours")
    tab.goto(f"{api.hall.lan_url}/dogs/?room=ours")
    tab.get_by_role("button", name="Play", exact=True).click()
    assert owner_behind(tab, api).names() == ["Friend", "Ada"]
    tab.get_by_role("button", name="Invite to OURS").click()
    expect(tab.get_by_role("dialog")).to_contain_text("/dogs/?map=bend&room=OURS")

    tab.goto(f"{api.hall.lan_url}/dogs/watch/?map=map1&room=OURS")
    expect(tab.locator("#dog-count")).to_have_text("2 dogs")
    expect(tab).to_have_url(f"{api.hall.lan_url}/dogs/watch/?map=bend&room=OURS")


def test_a_dash_asks_before_it_ends_a_free_run_and_a_removal_says_why(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/?room=switch", device=TINY)
    free_dog = join_from_menu(page, api, "Swift")
    free_dog.fetch_a_bone()
    tab = second_tab(page)
    tab.get_by_label("90 s dash").check()
    for answer in ("Cancel", "Finish"):
        assert free_dog.is_known()
        tab.get_by_role("button", name="Play", exact=True).press("Enter")
        tab.get_by_role("alertdialog").get_by_role("button", name=answer).click()
    expect(tab.locator("#timer")).to_have_text("1:30")
    scores = "SELECT score FROM gamehall_result WHERE name = 'Swift'"
    assert wait_until(lambda: api.hall.sql(scores)) == [(10,)]

    removal = {"member": owner_behind(tab, api).id}
    post_form(api.hall.admin_client(), "/admin/live/room/?key=dogs-private:SWITCH/map1", removal)
    expect(tab.locator("#removal-note")).to_have_text("A moderator has removed you from the room.")


def test_a_run_that_ended_unseen_shows_its_score(api, network_to, open_page):
    network = network_to(api.hall)
    page = open_page(f"{network.lan_url}/dogs/?room=away", device=TINY, allow=OUTAGE)
    join_from_menu(page, api, "Away").fetch_a_bone()
    with network.held():
        expect(page.locator("#network-notice")).to_be_visible()
    with hidden(page), network.down():
        api.tick(30_000)
    expect(page.locator("#result-score")).to_have_text("10")
    expect(page.locator("#idle-note")).to_be_visible()
    expect(page.locator("#network-notice")).to_be_hidden()


def test_a_wrong_code_is_reported_beside_its_field_even_if_that_is_folded_away(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/watch/?map=map1&room=7B", device=TINY)
    complaint = page.locator("#private").get_by_text("A room code has 4 to 32 letters or digits.")
    expect(complaint).to_be_visible()
    page.get_by_text("Private room").click()
    expect(complaint).to_be_hidden()
    page.get_by_role("button", name="Watch").click()
    expect(complaint).to_be_visible()


def test_a_closed_room_says_so_and_offers_no_way_back_in(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/?room=rowdy", device=TINY)
    join_from_menu(page, api, "Loud")
    room = "/admin/live/room/?key=dogs-private:ROWDY/map1"
    post_form(api.hall.admin_client(), room, {"action": "end"})
    expect(page.locator("#result-title")).to_have_text("This room has been closed")
    expect(page.get_by_role("button", name="Run again")).to_be_hidden()
