"""Chess on a game night, in Chromium."""

from playwright.sync_api import expect

from chess_app.tests.driving import Seat, begin, state
from testkit.browser import BIG_SCREEN, PHONE, TRICKY_NAME, open_with_cookies, serious_barriers
from testkit.layout import smallest_font_px, texts_in_view
from testkit.nights import WHOLE_CLASS, ScriptedNight
from testkit.waiting import wait_until


def seat_all(hall, names):
    night = ScriptedNight(hall, {"chess_app": {"level": 1, "minutes": 10}})
    clients = night.join_all(names)
    night.order("start", stage=night.keys[0])
    for client in clients.values():
        client.get(f"/game?night={night.keys[0]}").raise_for_status()
    return night, clients


def test_a_night_stage_seats_its_players_and_shows_their_boards(hall, open_page):
    night = ScriptedNight(hall, {"chess_app": {"level": 3, "minutes": 5}})
    player, bot = night.join(TRICKY_NAME), night.join("Bot")
    night.order("start", stage=night.keys[0])
    entrance = night.entrance(player).geturl()
    bot.get(entrance)
    assert bot.post("/move", content="e2e4").status_code == 200
    assert bot.post("/chess/hint").headers["X-Refusal"] == "noHelp"

    seat = Seat(open_with_cookies(open_page, player, device=PHONE))
    seat.page.goto(hall.lan_url + entrance)
    seat.click("d2", "d4")
    seat.expect_moves(2)
    expect(seat.page.get_by_role("timer").last).to_contain_text(":")
    expect(seat.page.locator("#hint")).to_be_hidden()
    assert (state(player)["level"], state(player)["contest"]) == (3, True)

    screen = open_page(f"{hall.lan_url}/chess/screen/{night.keys[0]}/")
    expect(screen.locator("figcaption")).to_contain_text(["Bot", TRICKY_NAME])
    expect(screen.locator("figure").last.locator("[data-piece][data-square=d4]")).to_have_count(1)
    assert serious_barriers(screen) == []


def test_a_removed_player_leaves_the_screen_cannot_move_and_is_not_waited_for(hall, open_page):
    night, clients = seat_all(hall, ["Stays", "Goes"])
    screen = open_page(f"{hall.lan_url}/chess/screen/{night.keys[0]}/")
    expect(screen.locator("figcaption bdi")).to_have_text(["Stays", "Goes"])
    [entrant] = [row["id"] for row in night.bulletin()["standings"] if row["name"] == "Goes"]
    night.order("remove", entrant=entrant)
    expect(screen.locator("figcaption bdi")).to_have_text(["Stays"])
    assert clients["Goes"].post("/move", content="e2e4").status_code == 403

    night.order("rename", entrant=night.entrant_ids()["Stays"], name="Renamed")
    expect(screen.locator("figcaption bdi")).to_have_text(["Renamed"])
    clients["Stays"].post("/move", content="e2e4").raise_for_status()
    clients["Stays"].post("/chess/resign").raise_for_status()
    night.bulletin(until=lambda bulletin: bulletin["stages"][0]["status"] == "done")


def test_an_ordinary_game_does_not_forfeit_the_stage(hall):
    _, clients = seat_all(hall, ["Ada"])
    ada = clients["Ada"]
    assert "You are playing in a game night" in ada.get("/settings.html").text
    refused = begin(ada)
    assert (refused.status_code, "game night" in refused.text) == (400, True)
    assert (state(ada)["contest"], state(ada)["ending"]) == (True, None)
    ada.post("/chess/resign")
    assert begin(ada).status_code == 200


def test_the_big_screen_shows_a_whole_class_in_turn_and_large_enough(hall, open_page):
    night, _ = seat_all(hall, WHOLE_CLASS)
    screen = open_page(device=BIG_SCREEN)
    screen.clock.install()
    screen.goto(f"{hall.lan_url}/chess/screen/{night.keys[0]}/")
    names, shown = screen.locator("figcaption bdi"), set()

    def all_shown():
        expect(names).to_have_count(12)
        shown.update(texts_in_view(names))
        assert smallest_font_px(names) >= 24
        turn = screen.locator("#range").inner_text()
        screen.clock.fast_forward(8000)
        expect(screen.locator("#range")).not_to_have_text(turn)
        return shown == set(WHOLE_CLASS)

    wait_until(all_shown)
    digit = "(square) => getComputedStyle(square, '::before').left"
    assert screen.locator(".square").first.evaluate(digit) == "0px", (
        "a rank's digit is in its corner"
    )
