from playwright.sync_api import expect

from chess_app.tests.tournaments.organising import INDEX
from testkit.browser import SHORT_PHONE, open_with_cookies, serious_barriers
from testkit.layout import scrolls_sideways
from tests.events.kinds import Tournament
from tests.events.served import Served

NAMES = ["Maximiliane Schwarz", "Konstantinopolsky", "Wolfeschlegelstein", "Bo", "Fay"]
BROKEN_WORDS = r"""(names) => names.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1 ? [word] : [];
  }))"""


def test_pairings_and_standings_break_no_name_within_a_word(hall, open_page):
    page = open_page(hall.lan_url + INDEX, device=SHORT_PHONE)
    page.get_by_label("Your name").fill("Coach")
    page.locator("[name=venue][value=boards]").check()
    page.get_by_role("button", name="Open the tournament").click()
    page.locator("[name=names]").fill("\n".join(NAMES))
    for label in ("Add these names", "Pair round 1", "Start round 1"):
        page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator("#pairings-title")).to_have_text("Round 1")
    names = page.locator(":is(.pairings, .crosstable) bdi")
    expect(names).to_have_count(2 * len(NAMES))
    assert names.evaluate_all(BROKEN_WORDS) == []
    assert serious_barriers(page) == [] and not scrolls_sideways(page)


def test_a_player_reads_to_whom_they_lost_and_a_correction_warns_of_the_draft(hall, open_page):
    cup = Served(hall, Tournament)
    people = {name: cup.join(name) for name in ("Ada", "Bo", "Cy", "Di")}
    cup.begin()
    boards = cup.state["round"]["boards"]
    for board in boards:
        cup.do("result", board=board["id"], result="1-0")
    cup.do("pair", round=2, version="")
    names = {each["id"]: each["name"] for each in cup.state["standings"]}
    white, black = (names[boards[0][side]] for side in ("white", "black"))
    page = open_with_cookies(open_page, people[black].client, cup.lan_url, device=SHORT_PHONE)
    expect(page.locator("#own-news")).to_have_text(f"You lost to {white} in round 1.")

    page = open_with_cookies(open_page, cup.organiser.client, cup.lan_url)
    page.locator("#pairings select").select_option("1")
    page.get_by_role("button", name="Result of board 1").click()
    expect(page.locator("#result-detail")).to_contain_text("The draft of round 2 is thrown away")
