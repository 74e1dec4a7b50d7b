from playwright.sync_api import expect

from testkit.browser import PHONE, serious_barriers
from testkit.layout import scrolls_sideways
from tests.assignments.school import RunningClass

LIST = "Name;DWZ\nAda;900\nBo;1200\nCy;12\nMaximiliane Schwarz;1400"


def check(page):
    assert serious_barriers(page) == [] and not scrolls_sideways(page)


def test_from_a_list_with_ratings_to_a_rated_result_on_a_real_board(hall, open_page):
    club = RunningClass(hall, "Ada", "Bo", "Cy")
    page = club.open(open_page, club.teacher, f"/classes/import?class={club.id}", device=PHONE)
    page.locator("[name=pasted]").fill(LIST)
    page.locator("main button.primary").click()
    expect(page.locator("#known-ratings td.number")).to_have_text(["900", "1200"])
    expect(page.get_by_text("Cy (12)")).to_be_visible()
    check(page)
    page.get_by_role("button", name="Make the accounts").click()
    expect(page.get_by_text("The first ratings are saved.")).to_be_visible()

    page.goto(f"{hall.lan_url}/chess/tournaments/?class={club.id}")
    page.locator("[name=system][value=keizer]").check()
    expect(page.get_by_label("Title")).to_have_value("Club ladder")
    for follows in ("[name=venue][value=boards]", "[name=rated]"):
        expect(page.locator(follows)).to_be_checked()
    page.locator("[name=rated]").uncheck()
    page.locator("[name=system][value=round_robin]").check()
    expect(page.locator("[name=rated]")).not_to_be_checked()
    page.locator("[name=rated]").check()
    page.get_by_role("button", name="Open the tournament").click()
    ticks = page.locator("#add-pupils label:visible")
    for name in ("Ada", "Bo"):
        ticks.filter(has_text=name).check()
    check(page)
    page.get_by_role("button", name="Add those ticked").click()
    expect(ticks).to_have_text(["Cy", "Maximiliane"])
    for label in ("Pair round 1", "Start round 1", "0–1"):
        page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator("#advice")).to_contain_text("You can still correct a result")

    page = club.open(open_page, club.pupils["Ada"], "/chess/history/", device=PHONE)
    expect(page.get_by_role("link", name="Won as Black against Bo")).to_contain_text("+89")
    check(page)
