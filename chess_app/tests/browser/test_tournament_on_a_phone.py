from playwright.sync_api import expect

from chess_app.tests.tournaments.organising import INDEX
from testkit.browser import SHORT_PHONE, serious_barriers
from testkit.layout import scrolls_sideways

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
