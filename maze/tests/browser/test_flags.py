"""Flags in Chromium."""

import pytest
from playwright.sync_api import expect

from maze.tests.driving import peek, run_flags, until
from testkit.browser import OUTAGE, PHONE, SMALL, serious_barriers
from testkit.visits import Traffic

PAGE = "flags/play"


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_GAMES": "maze"})


def test_one_button_starts_a_game_whose_arrows_lead_to_the_flag_as_the_walls_arrive(
    hall, open_page
):
    page = open_page(device=SMALL, full_graphics=False)
    traffic = Traffic(page)
    page.goto(f"{hall.lan_url}/maze/")
    page.get_by_label("Your name").fill("Tia")
    page.get_by_role("button", name="Flags: team against team").dblclick()
    expect(page.locator("#team-briefing")).to_contain_text("You play for Sun")
    assert traffic.take().size < 400_000
    expect(page.locator("#hint")).to_have_text("Follow the arrows to their flag!")
    unexplored = "session.grid.rows.flat().filter((kind) => kind === 3).length"
    at_first = peek(page, unexplored, PAGE)
    run_flags(page)
    until(page, f"{unexplored} < {at_first} - 20", PAGE)
    expect(page.locator(".score-bar")).to_contain_text("flag stolen")
    assert serious_barriers(page) == []


def test_two_phones_pick_sides_and_play_on_through_a_reload_and_a_restart(hall, open_page):
    ann = open_page(f"{hall.lan_url}/maze/", device=PHONE, allow=OUTAGE, full_graphics=False)
    ann.get_by_text("Make a room for flags").click()
    ann.get_by_label("Team size").select_option("2")
    ann.get_by_role("button", name="Make the flags room").click()
    expect(ann.locator("#rules")).to_be_visible()
    ben = open_page(ann.url, device=PHONE, allow=OUTAGE, full_graphics=False)
    pages = ann, ben
    for page, name in zip(pages, ("Ann", "Ben"), strict=True):
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Play", exact=True).click()
        expect(page.locator("#team-sides")).to_contain_text(name)
    assert serious_barriers(ann) == []
    ann.get_by_role("button", name="Join Moon").click()
    expect(ben.locator("#team-sides > [data-side='1']")).to_contain_text("Ann")
    for page in pages:
        page.get_by_role("button", name="Start").click()
    until(ann, "session.canMove", PAGE)
    ann.reload()
    until(ann, "session.canMove && session.side === 1", PAGE)

    maze = peek(ben, "String(session.grid.rows)", PAGE)
    hall.restart()
    until(ben, f"String(session.grid.rows) !== '{maze}' && session.canMove", PAGE)
    for page in pages:
        until(page, "session.canMove && session.side === 1", PAGE)

    ben.get_by_role("button", name="Options").click()
    ben.get_by_role("button", name="Leave the room").click()
    ben.get_by_role("button", name="Spectate").click()
    expect(ben.locator("#message")).to_contain_text("you cannot watch it")
    until(ann, "session.teams.seats.filter((seat) => seat.isHouse).length === 3", PAGE)
