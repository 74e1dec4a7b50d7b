"""Leaving a tournament and coming back, on a phone."""

from playwright.sync_api import expect

from testkit.browser import PHONE


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_who_withdraws_before_the_first_round_comes_back_though_entries_close(hall, open_page):
    coach = open_page(f"{hall.lan_url}/chess/tournaments/")
    coach.get_by_label("Your name").fill("Coach")
    press(coach, "Open the tournament")
    expect(coach.get_by_text("You are the organiser")).to_be_visible()
    di = open_page(coach.url, device=PHONE)
    di.get_by_label("Your name").fill("Di")
    press(di, "Join")
    press(di, "Withdraw")
    press(di.get_by_role("alertdialog"), "Withdraw")

    expect(di.get_by_text("You are not being paired.")).to_be_visible()
    expect(coach.get_by_role("button", name="Let back in: Di")).to_be_visible()
    coach.get_by_label("Players may join by themselves").click()
    expect(coach.get_by_label("Players may join by themselves")).not_to_be_checked()
    press(di, "Come back")
    expect(di.get_by_text("You are in.")).to_be_visible()
    expect(coach.locator(".crosstable")).to_contain_text("Di")
