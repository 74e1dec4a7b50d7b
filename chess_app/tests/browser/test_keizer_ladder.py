from playwright.sync_api import expect

from chess_app.tests.tournaments.club import enter_result, pair_and_start
from chess_app.tests.tournaments.organising import INDEX
from testkit.browser import SHORT_PHONE, serious_barriers
from testkit.layout import scrolls_sideways
from tests.events.served import press


def test_two_club_evenings_on_a_phone(hall, open_page):
    page = open_page(hall.lan_url + INDEX, device=SHORT_PHONE)
    page.get_by_label("Your name").fill("Coach")
    page.locator("[name=venue][value=boards]").check()
    page.locator("[name=system][value=keizer]").check()
    press(page, "Open the tournament")
    page.locator("[name=names]").fill("Ada\nBo\nCy\nDi\nWolfeschlegelstein")
    press(page, "Add these names")
    page.get_by_label("Ada", exact=True).check()
    page.reload()
    expect(page.get_by_label("Ada", exact=True)).to_be_checked()
    assert serious_barriers(page) == [] and not scrolls_sideways(page)
    pair_and_start(page, ["Bo", "Cy"], 1)
    page.get_by_text("Someone came late").click()
    press(page.locator("#latecomers"), "Di")
    enter_result(page, 1, "1–0")
    enter_result(page, 2, "½–½")
    expect(page.locator(".ladder .points")).to_have_text(["11.0", "6.0", "5.5", "5.0", ""])

    press(page, "As in the last round")
    press(page, "Pair round 2")
    expect(page.get_by_role("button", name="Start round 2")).to_be_visible()
    page.locator("#attendance").get_by_label("Wolfeschlegelstein").check()
    press(page, "Pair again")
    press(page, "Start round 2")
    expect(page.locator("#ladder-waits")).to_be_visible()
    expect(page.locator(".pairings bdi")).to_have_count(5)

    screen = open_page(f"{page.url}screen/").frame_locator("#live")
    expect(screen.locator(".pairings bdi")).to_have_count(5)

    child = open_page(page.url, device=SHORT_PHONE)
    press(child, "Bo")
    amounts = child.locator("#score-dialog td")
    expect(amounts).to_have_text(["11", "5", "6"])
    page.locator("#round-choice").select_option("1")
    expect(page.locator("#pairings-title")).to_have_text("Round 1")
    enter_result(page, 1, "½–½")
    expect(amounts).to_have_text(["8", "5", "½ × 6 = 3"])
    assert serious_barriers(child) == [] and not scrolls_sideways(child)


def test_a_corrected_round_stays_in_view_when_the_draft_goes(hall, open_page):
    page = open_page(hall.lan_url + INDEX)
    page.get_by_label("Your name").fill("Coach")
    page.locator("[name=system][value=keizer]").check()
    press(page, "Open the tournament")
    page.locator("[name=names]").fill("Ada\nBo")
    press(page, "Add these names")
    for number in (1, 2):
        pair_and_start(page, ["Ada", "Bo"], number)
        enter_result(page, 1, "1–0")
    press(page, "As in the last round")
    press(page, "Pair round 3")
    expect(page.locator("#pairings-title")).to_have_text("Round 3: draft")
    page.locator("#round-choice").select_option("1")
    enter_result(page, 1, "½–½")
    expect(page.locator("#pairings-title")).to_have_text("Round 1")
