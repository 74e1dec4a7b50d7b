"""Taps, forms, questions and messages. Where time matters, the page's clock is the test's."""

import pytest
from playwright.sync_api import expect

from testkit.browser import serious_barriers
from testkit.gestures import double_tap

pytestmark = pytest.mark.animated


def stop_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def tap(page, selector):
    """A finger, which does not wait until the control is ready for it."""
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_acts_once(page_with):
    page = page_with("<button id=undo>Take back</button>")
    page.evaluate("window.count = 0; onPress(find('#undo'), () => count++)")
    stop_clock(page)
    for pause_ms, count in [(0, 1), (200, 1), (600, 2)]:
        page.clock.run_for(pause_ms)
        tap(page, "#undo")
        assert page.evaluate("count") == count


def test_a_new_screen_ignores_taps_until_they_pause(page_with):
    page = page_with("<div class=overlay hidden><button id=leave>Leave</button></div>")
    page.evaluate("window.count = 0; find('#leave').addEventListener('click', () => count++)")
    stop_clock(page)
    page.evaluate("find('.overlay').hidden = false")
    for _ in range(5):
        page.clock.run_for(250)
        tap(page, "#leave")
    assert page.evaluate("count") == 0
    page.clock.run_for(600)
    tap(page, "#leave")
    assert page.evaluate("count") == 1


def test_a_double_tap_that_closes_a_dialog_presses_nothing_behind_it(page_with):
    page = page_with(
        "<button id=behind>Delete</button>"
        "<dialog><form method=dialog><button id=done>Done</button></form></dialog>"
    )
    page.evaluate("""() => {
      window.count = 0;
      find("#behind").addEventListener("click", () => count++);
      find("#behind").style = "position: fixed; inset: 0";
      find("main dialog").showModal();
    }""")
    double_tap(page.locator("#done"))
    assert page.evaluate("[find('main dialog').open, count]") == [False, 0]
    page.locator("#behind").tap()
    assert page.evaluate("count") == 1


def test_a_form_is_sent_once(page_with):
    page = page_with("<form method=post action=/join><button>Join</button></form>")
    page.route("**/join", lambda route: route.fulfill(status=204))
    were_held_back = page.evaluate("""() => [1, 2].map(() => {
      let event;
      addEventListener("submit", (submit) => { event = submit }, { once: true });
      find("main form").requestSubmit();
      return !event;
    })""")
    assert were_held_back == [False, True]


def test_a_button_asks_first_and_names_its_target(page_with):
    page = page_with(
        "<form method=post action=/remove>"
        "<button name=who value=7 data-confirm='Remove <b>Anna</b>?'>Remove</button></form>"
    )
    sent = []
    page.route("**/remove", lambda route: (sent.append(route.request.post_data), route.fulfill()))
    question = page.get_by_role("alertdialog", name="Remove <b>Anna</b>?")
    page.get_by_role("button", name="Remove").tap()
    expect(question.get_by_role("button", name="Cancel")).to_be_focused()
    assert serious_barriers(page) == []
    page.keyboard.press("Enter")
    expect(question).to_have_count(0)
    assert sent == []
    page.get_by_role("button", name="Remove").tap()
    with page.expect_navigation():
        question.get_by_role("button", name="Remove").tap()
    assert sent == ["who=7"]


def test_an_invalid_field_that_is_folded_away_is_shown(page_with):
    page = page_with(
        "<form><details><summary>More</summary><details><summary>Even more</summary>"
        "<input id=seats type=number max=16 value=99></details></details><button>Go</button></form>"
    )
    page.get_by_role("button", name="Go").tap()
    expect(page.locator("#seats")).to_be_focused()


def test_a_field_keeps_its_error_until_it_is_edited(page_with):
    page = page_with("<input name=code aria-label=Code>")
    page.evaluate("reportField(find('[name=code]'), 'No such room.')")
    expect(page.get_by_label("Code")).to_have_accessible_description("No such room.")
    page.keyboard.type("7")
    expect(page.get_by_text("No such room.")).to_have_count(0)


def test_a_message_stays_until_it_can_have_been_read(page_with):
    page = page_with("<p id=box></p>")
    stop_clock(page)
    page.evaluate("window.box = new MessageBox(find('#box')); box.show('No hint.'); box.clear()")
    page.clock.run_for(3000)
    assert page.locator("#box").inner_text() == "No hint."
    page.clock.run_for(1500)
    assert page.locator("#box").inner_text() == ""
    page.evaluate("box.show('Still true.')")
    page.clock.run_for(60_000)
    assert page.locator("#box").inner_text() == "Still true."
    page.evaluate("box.clear()")
    assert page.locator("#box").inner_text() == ""


def test_a_value_is_never_read_as_a_part(page_with):
    sentence = (
        "ngettext('%(name)s has %(count)s bone', '%(name)s has %(count)s bones', 2, { name })"
    )
    page = page_with()
    assert page.evaluate(f"(name) => {sentence}", "%(count)s $&") == "%(count)s $& has 2 bones"
