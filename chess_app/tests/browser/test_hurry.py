"""Double taps, second tabs and lost networks, in Chromium."""

from playwright.sync_api import expect

from chess_app.tests.driving import Seat, set_moves
from testkit.browser import OUTAGE, PHONE, SHORT_PHONE
from testkit.gestures import centre_of, double_tap, hidden, second_tab
from testkit.layout import texts_in_view
from testkit.waiting import wait_until


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_double_click_takes_back_one_move(hall, open_page, network_to):
    network = network_to(hall)
    seat = Seat(open_page(), network, fen="4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1")
    for latency_ms in (0, 200):
        set_moves(hall, seat.state()["game"], "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6")
        seat.page.reload()
        network.latency_ms = latency_ms
        double_tap(button(seat.page, "Take back"))
        seat.expect_moves(4)
        button(seat.page, "Take back").click(trial=True)
        assert len(seat.state()["moves"]) == 4


def test_the_tap_that_promotes_does_not_press_the_dialog(hall, open_page):
    seat = Seat(open_page(device=SHORT_PHONE), hall, fen="8/1P6/8/8/8/7k/7p/K7 w - - 0 1")
    page = seat.page
    button(page, "Flip").tap()
    page.evaluate("document.querySelector('#board').scrollIntoView()")
    seat.square("b7").tap()
    double_tap(seat.square("b8"))
    button(page, "Rook").tap()
    seat.expect_moves(2)
    assert seat.state()["moves"][0] == "b7b8r"


def test_play_in_an_old_tab_abandons_no_game_unasked(hall, open_page):
    seat = Seat(open_page(allow="status of 400"), hall)
    old = second_tab(seat.page, f"{hall.lan_url}/settings.html")
    Seat(seat.page, hall, level=3).click("e2", "e4")
    seat.expect_moves(2)
    button(old, "Play!").click()
    expect(old.get_by_text("A new game abandons your game against level 3")).to_be_visible()
    assert (seat.state()["level"], seat.state()["ending"]) == (3, None)
    double_tap(button(old, "Play!"))
    Seat(old).wait_for_turn()
    seat.expect_moves(0)


def test_orders_given_without_a_network_are_sent_when_it_is_back(hall, open_page, network_to):
    network = network_to(hall)
    seat = Seat(open_page(device=PHONE, allow=f"{OUTAGE}|406"), network, clock="600+5")
    page, notice = seat.page, seat.page.locator("#network-notice")
    place = centre_of(button(page, "Resign"))
    with network.held():
        wait_until(lambda: texts_in_view(notice) == ["No connection. Trying again…"])
        assert centre_of(button(page, "Resign")) == place
    with network.down():
        seat.click("e2", "e4")
        expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").inner_text())
    seat.expect_moves(2)

    with network.held(answers_only=True):
        seat.click("h2", "h3")
        wait_until(lambda: hall.sql("select 1 from chess_app_game where moves like '% h2h3 %'"))
        network.drop()
    seat.expect_moves(4)

    with network.down():
        button(page, "Resign").tap()
        button(page, "Yes, resign").tap()
        expect(notice).not_to_be_empty()
    expect(page.get_by_role("dialog", name="Stockfish won")).to_be_visible()
    expect(notice).to_be_empty()
    page.get_by_role("link", name="Play again").tap()
    expect(page.get_by_label("Your clock")).to_have_value("600+5")


def test_a_page_that_is_open_follows_a_rename_a_ban_and_a_logout(hall, open_page):
    seat = Seat(open_page(allow="40[03]"), hall, name="Watched")
    page = seat.page
    with hidden(page):
        hall.sql("update gamehall_player set name = 'Seen', banned = 1 where name = 'Watched'")
    expect(page.locator("#player .name")).to_have_text("Seen")
    seat.click("e2", "e4")
    seat.expect_moves(0)
    seat.wait_for_turn()
    expect(page.locator("#page-message")).to_contain_text("banned you")

    page.context.clear_cookies()
    seat.click("e2", "e4")
    page.get_by_role("dialog", name="This game is not here").get_by_text("New game").click()
    expect(page.get_by_label("Your name")).to_be_empty()


def test_the_game_that_was_given_last_is_reviewed(hall, open_page):
    page = open_page(f"{hall.lan_url}/chess/review/")
    file = {"name": "old.pgn", "mimeType": "text/plain", "buffer": b'[White "Old"] 1. e4'}
    page.locator("[name=file]").set_input_files(file)
    button(page, "Review").click()
    expect(page.locator(".summary")).to_contain_text("Old")
    page.go_back()
    page.get_by_label("Paste PGN").fill('[White "New"] 1. d4')
    button(page, "Review").click()
    expect(page.locator(".summary")).to_contain_text("New")


def test_pieces_keep_up_with_a_held_arrow_key(hall, open_page):
    page = open_page(f"{hall.lan_url}/chess/review/")
    page.get_by_label("Paste PGN").fill("Nf3 Nf6 Ng1 Ng8 " * 15 + "e4")
    button(page, "Review").click()
    expect(page.locator("#move-list li[data-number] button")).to_have_count(61)
    hall.sql("update chess_app_review set done = 1, lease = ''")
    redraws = page.evaluate("""async () => {
      let redraws = 0;
      const count = () => redraws++;
      const layer = document.querySelector(".pieces-layer .pieces");
      new MutationObserver(count).observe(layer, { childList: true });
      for (let ply = 0; ply < 61; ply++) {
        const press = new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true });
        document.body.dispatchEvent(press);
      }
      while (!document.querySelector("[data-piece][data-square=e4]")) {
        await new Promise(requestAnimationFrame);
      }
      return redraws;
    }""")
    assert 0 < redraws <= 6


def test_labels_and_buttons_say_what_is_true(hall, open_page):
    seat = Seat(open_page(), hall, side="Black")
    page = seat.page
    expect(button(page, "Take back")).to_be_disabled()
    set_moves(hall, seat.state()["game"], "a2a3 g8f6 b2b3 d7d5 c2c3")
    page.reload()
    page.get_by_label("Type a move").fill("Nd7")
    page.keyboard.press("Enter")
    expect(page.locator("#remark")).to_have_text("Which one do you mean: Nbd7 or Nfd7?")
    page.goto(f"{hall.lan_url}/settings.html")
    page.get_by_role("slider").fill("5")
    page.keyboard.press("Home")
    expect(page.locator("#level-title")).to_have_text("Level 1 · Beginner")
    expect(page.locator("#level-note")).to_contain_text("scores 67,")
