"""Whole nights with the three real games."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs

from playwright.sync_api import expect

from chess_app.tests.driving import Seat, win
from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from maze.tests import driving as maze_page
from maze.tests.sockets import join, room_socket, stand
from testkit.browser import OUTAGE, PHONE, SMALL, TRICKY_NAME, serious_barriers
from testkit.nights import ScriptedNight, plan_playlist
from testkit.server import fetch_ticket, post_form
from testkit.spreadsheets import download_xlsx
from testkit.waiting import wait_until
from tests.playing import run_out


def statuses(bulletin):
    return [stage["status"] for stage in bulletin["stages"]]


def test_a_host_and_two_players_get_through_a_restart_to_the_podium(
    start_hall, open_page, tmp_path
):
    hall = start_hall(*config_flags(tmp_path, LOOT_CONFIG), "--no-randomize-spawn-points")
    host = open_page(f"{hall.lan_url}/night/", allow=OUTAGE)
    host.get_by_label("Your name").fill("Teacher")
    hunt, _, rounds = plan_playlist(host, "Dogs hunt", "Chess challenge", "Maze rounds").all()
    for row, settings in [(hunt, {"seconds": "600"}), (rounds, {"rounds": "1", "size": "3"})]:
        row.locator("summary").click()
        for field, value in settings.items():
            row.locator(f"[name$=-{field}]").fill(value)
    host.get_by_role("button", name="Open the night").click()
    expect(host.locator(".link")).to_be_visible()
    night_url = host.url

    anna, bo = players = [open_page(hall.lan_url, device=SMALL, allow=OUTAGE) for _ in range(2)]
    for page, name in zip(players, [TRICKY_NAME, "Bo"], strict=True):
        page.get_by_label("Code").fill(host.locator(".code").inner_text().lower())
        page.keyboard.press("Enter")
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_text("You are in")).to_be_visible()
    standings = host.locator("#standings")

    def start(title, path):
        host.locator("#stages li", has_text=title).get_by_role("button", name="Start").click()
        for page in players:
            page.wait_for_url(f"**{path}?*night=*")

    def finish_now():
        host.get_by_role("button", name="Finish now").click()
        host.locator("#confirmation .danger").click()

    def expect_everyone_back():
        for page in players:
            page.wait_for_url(night_url)

    start("Dogs", "/dogs/")
    for page in players:
        expect(page.locator("#standings .own")).to_be_visible()
    bo.keyboard.press("ArrowLeft", delay=200)
    anna.keyboard.down("ArrowRight")
    expect(standings.locator("tr", has_text=TRICKY_NAME)).to_contain_text("0 points")
    expect(anna.locator("#score")).not_to_have_text("0")
    anna.keyboard.up("ArrowRight")
    expect(anna.locator("#stage-clock")).to_contain_text("place 1 of 2")
    hall.restart()
    expect(standings.locator("tr", has_text="Bo")).to_contain_text("Now place 2: 0 points")
    finish_now()
    expect_everyone_back()

    start("Chess", "/game")
    screen = open_page(f"{night_url}screen/")
    expect(screen.frame_locator("#live").get_by_text(TRICKY_NAME)).to_be_visible()
    screen.close()
    for page in players:
        seat = Seat(page)
        seat.wait_for_turn()
        seat.click("e2", "e4")
        seat.expect_moves(2)
    anna.locator("#resign").click()
    anna.get_by_role("button", name="Yes, resign").click()
    expect(standings.locator("tr", has_text=TRICKY_NAME)).to_contain_text("lost")
    finish_now()
    expect_everyone_back()

    start("Maze", "/maze/")
    maze_page.until(bo, "session.canMove")
    start_of_bo = maze_page.place_of(bo)
    bo.keyboard.down("w")
    wait_until(lambda: maze_page.place_of(bo) != start_of_bo)
    bo.keyboard.up("w")
    maze_page.walk_out(anna)
    expect_everyone_back()

    screen = open_page(f"{night_url}screen/")
    for page in (host, bo, screen):
        expect(page.locator("#podium li")).to_have_text([f"{TRICKY_NAME}15 points", "Bo24 points"])
    rows = download_xlsx(host, "Results as a spreadsheet")
    assert [row[:3] for row in rows[1:]] == [[1, TRICKY_NAME, 5], [2, "Bo", 4]]
    assert [row[3::3] for row in rows[1:]] == [[1, 2, 1], [2, 1, 2]]
    assert serious_barriers(host) == serious_barriers(screen) == []


def test_a_night_of_thirty_runs_to_its_end(start_hall):
    hall = start_hall()
    night = ScriptedNight(
        hall,
        {
            "dogs": {"map": "map1", "seconds": 600},
            "chess_app": {"level": 1, "minutes": 5},
            "maze": {"rounds": 1, "size": 3, "round_minutes": 2},
        },
    )
    players = {f"p{index}": night.join(f"p{index}") for index in range(30)}
    hunt, challenge, rounds = night.keys

    night.order("start", stage=hunt)
    for name, client in players.items():
        Api(hall).join(name, ticket=fetch_ticket(client), night=hunt).move("R")
    night.order("finish", stage=hunt)
    night.bulletin(until=lambda bulletin: statuses(bulletin)[0] == "done")

    night.order("start", stage=challenge)
    for client in players.values():
        client.get(night.entrance(client).geturl(), follow_redirects=True).raise_for_status()
        client.post("/move", content="e2e4").raise_for_status()
    night.order("finish", stage=challenge)
    night.bulletin(until=lambda bulletin: statuses(bulletin)[1] == "done")

    def race(name):
        [heat] = parse_qs(night.entrance(players[name]).query)["room"]
        with room_socket(hall, f"{heat}&rate=10", {"ticket": fetch_ticket(players[name])}) as line:
            join(line, name)
            maze, user = line.expect("serverStartsNewRound")
            line.emit("playerSendsUpdates", stand(user, x=user["x"] + 0.05))
            if name in ("p0", "p1"):
                run_out(line, maze, user)
            line.expect("serverCloses")
        return heat

    night.order("start", stage=rounds)
    with ThreadPoolExecutor(len(players)) as pool:
        heats = list(pool.map(race, players))
    assert sorted(heats.count(heat) for heat in set(heats)) == [15, 15]

    standings = night.bulletin(until=lambda bulletin: bulletin["over"])["standings"]
    assert sum(line["points"] for line in standings) == 3 * sum(range(1, 31))
    assert {line["name"] for line in standings if line["cells"][2]["place"] == 1} == {"p0", "p1"}


def test_the_shared_pages_fit_a_phone_and_have_no_serious_barrier(start_hall, open_page):
    hall = start_hall()
    page = open_page(hall.lan_url, device=PHONE)
    assert serious_barriers(page) == []
    page.get_by_label("Your name").fill(TRICKY_NAME)
    page.get_by_role("button", name="That's me").tap()
    expect(page.locator("h1")).to_contain_text(TRICKY_NAME)

    for path in ("/dogs/", "/settings.html", "/maze/"):
        page.goto(hall.lan_url + path)
        expect(page.locator(".player")).to_contain_text(f"Playing as {TRICKY_NAME}")

    visitor = hall.client()
    for cookie in page.context.cookies():
        visitor.cookies.set(cookie["name"], cookie["value"], domain="127.0.0.1")
    win(hall, visitor, username=TRICKY_NAME)
    night = ScriptedNight(hall, {"dogs": {"map": "map1", "seconds": 60}})
    post_form(visitor, f"{night.path}join", {"name": TRICKY_NAME})
    for path in (
        "/leaderboards/",
        "/leaderboards/?board=chess",
        "/profile/",
        "/profile/delete/",
        "/accounts/signup/",
        "/accounts/login/",
        "/night/",
        night.path,
        f"{night.path}screen/",
    ):
        page.goto(hall.lan_url + path)
        expect(page.locator("main" if "board" in path else "body")).to_contain_text(TRICKY_NAME)
        assert serious_barriers(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
