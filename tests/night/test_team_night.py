"""A night of both team modes in real browsers, with two teams and a latecomer."""

import re

import pytest
from playwright.sync_api import expect

from maze.tests.driving import run_flags
from testkit.browser import PHONE, SMALL, TRICKY_NAME, serious_barriers
from testkit.nights import plan_playlist
from testkit.spreadsheets import download_xlsx

STARTERS = ["Anna", "Bo", TRICKY_NAME]


class Evening:
    def __init__(self, hall, open_page):
        self.open_page, self.players = open_page, {}
        self.host = host = open_page(f"{hall.lan_url}/night/")
        host.get_by_label("Your name").fill("Teacher")
        rows = plan_playlist(host, "Maze flags", "Dogs rivals").all()
        for row, (field, value) in zip(rows, [("Minutes", "10"), ("Seconds", "600")], strict=True):
            row.locator("summary").click()
            row.get_by_label(field).fill(value)
        host.get_by_role("button", name="Open the night").click()
        self.link = host.locator(".link").get_attribute("href")
        self.url = host.url

    def join(self, name, device=SMALL):
        page = self.players[name] = self.open_page(self.link, device=device)
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        return page

    def start(self):
        self.host.get_by_role("button", name="Start").click()

    def teams(self):
        """The names of Sun's players and of Moon's, once each one's own page shows their side."""
        teams = set(), set()
        for name, page in self.players.items():
            teams[int(page.locator(".score-bar .own").get_attribute("data-side"))].add(name)
        return teams

    def note_on(self, name):
        return self.host.locator("#standings tr", has_text=name).locator("small")

    def finish(self):
        self.host.get_by_role("button", name="Finish now").click()
        self.host.locator("#confirmation .danger").click()
        for page in self.players.values():
            expect(page).to_have_url(self.url)


@pytest.mark.slow
def test_team_mates_get_the_same_points_in_a_night_of_both_modes(hall, open_page):
    evening = Evening(hall, open_page)
    for name in STARTERS:
        expect(evening.join(name).get_by_text("You are in")).to_be_visible()

    evening.start()
    early = evening.teams()
    late = evening.join("Late", PHONE)
    flags = evening.teams()
    assert flags == (early[0], early[1] | {"Late"})
    assert [len(team) for team in flags] == [2, 2]
    run_flags(late)
    expect(late.locator(".score-bar .own b")).not_to_have_text("0")
    late.keyboard.up("w")
    for team, words in zip(flags, ["Sun trails", "Moon leads"], strict=True):
        for name in team:
            expect(evening.note_on(name)).to_contain_text(words)
    evening.finish()

    evening.start()
    rivals = evening.teams()
    assert [len(team) for team in rivals] == [2, 2]
    assert not any(team in flags for team in rivals)
    screen = open_page(f"{evening.url}screen/", device=SMALL)
    scores = screen.frame_locator("#live").locator(".score-bar b")
    expect(scores.filter(has_text=re.compile("[1-9]")).first).to_be_visible()
    evening.finish()

    _, *rows = download_xlsx(evening.host, "Results as a spreadsheet")
    results = {name: (total, cells[1:3], cells[4:6]) for _, name, total, *cells in rows}
    sun, moon = map(int, re.findall(r"\d+", results[min(rivals[0])][2][0]))
    for name, (total, in_flags, in_rivals) in results.items():
        words, points = ("Moon won", 3.5) if name in flags[1] else ("Sun lost", 1.5)
        assert (in_flags[0][:8], in_flags[1]) == (words, points)
        own, other = (sun, moon) if name in rivals[0] else (moon, sun)
        assert in_rivals[0].endswith(f"{own} : {other}")
        assert in_rivals[1] == (2.5 if own == other else 3.5 if own > other else 1.5)
        assert total == in_flags[1] + in_rivals[1]
    assert results.keys() == evening.players.keys()
    for page in (evening.host, late, screen):
        expect(page.locator("#podium li").first).to_contain_text(rows[0][1])
    assert serious_barriers(late) == []
