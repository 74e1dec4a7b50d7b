"""A short run of everything in Firefox ESR and in WebKit, Safari's engine."""

from math import dist

from chess_app.tests.people import Person
from dogs.tests.client import Api
from gamehall.workshop.simulators import find_game
from maze.tests.sockets import join, new_room, room_socket
from testkit.nights import ScriptedNight
from testkit.waiting import wait_until
from testkit.webdriver import ARROW_RIGHT, ARROW_UP, ENTER
from tests.workshop.playing import play

NAME_FIELD = ".player input:not([type=hidden])"
# A scene can be read only in the frame that drew it.
COUNT_COLOURS = """new Promise((resolve) => requestAnimationFrame(() => {
  const copy = new OffscreenCanvas(100, 100).getContext("2d");
  copy.drawImage(document.querySelector("canvas.scene"), 0, 0, 100, 100);
  resolve(new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size);
}))"""


def expect_a_painted_scene(visitor):
    wait_until(lambda: visitor.evaluate(COUNT_COLOURS) > 50, every_s=0.5)


def move(visitor, start, end):
    for square in (start, end):
        visitor.click_at(f"[role=gridcell][data-square={square}]")
    visitor.wait_for(f"[data-piece][data-square={end}]")


def test_an_error_of_a_page_is_noticed(hall, visitor, request):
    visitor.goto(hall.url)
    assert (
        visitor.evaluate("getComputedStyle(document.querySelector('#old-browser')).display")
        == "none"
    )
    # This script looks for an element that the lobby lacks.
    visitor.evaluate(
        "void document.head.append(Object.assign(document.createElement('script'), arguments[0]))",
        {"type": "module", "src": "/static/hall/prefetch.js"},
    )
    faults = wait_until(visitor.take_faults)
    assert "#prefetch" in faults[0]
    # Firefox also logs it, perhaps a moment later, which would count as another error.
    if "firefox" in request.node.name and not faults[0].startswith("JavaScript error"):
        assert "#prefetch" in wait_until(visitor.take_faults)[0]


def test_dogs(start_hall, visitor):
    hall = start_hall("--no-randomize-spawn-points")
    rex = Api(hall).join("Rex")
    visitor.goto(f"{hall.url}/dogs/")
    visitor.type(NAME_FIELD, f"Anna{ENTER}")
    visitor.wait_for("#finish")
    expect_a_painted_scene(visitor)
    with visitor.holding(ARROW_RIGHT):
        wait_until(lambda: any(dog["pos"][0] > 1 for dog in rex.state()["players"].values()))


def test_maze(hall, visitor):
    code = new_room(hall, size=3)
    visitor.goto(f"{hall.url}/maze/?room={code}")
    visitor.type(NAME_FIELD, f"Anna{ENTER}")
    visitor.wait_for("#minimap")
    expect_a_painted_scene(visitor)
    with room_socket(hall, code) as watcher:
        join(watcher, "Ben", "spectator")

        def place():
            [anna], _ = watcher.expect("serverSendsUpdates")
            return anna["x"], anna["z"]

        start = place()
        with visitor.holding(ARROW_UP):
            wait_until(lambda: dist(place(), start) > 1, every_s=0)


def test_chess_and_its_review(hall, visitor):
    visitor.goto(f"{hall.url}/settings.html")
    visitor.type(NAME_FIELD, f"Anna{ENTER}")
    visitor.wait_for("#status", "Your move")
    move(visitor, "e2", "e4")
    visitor.wait_for("#move-list button:nth-of-type(2), #move-list li:nth-child(2)")
    visitor.click("#resign")
    visitor.click("#confirmation .danger")
    visitor.click("#review")
    visitor.wait_for("main", "Accuracy")


def test_a_game_between_people(hall, visitor):
    ben = Person(hall, "Ben")
    key = ben.challenge(color="b")
    visitor.goto(f"{hall.url}/chess/challenge/{key}/")
    visitor.type(NAME_FIELD, f"Anna{ENTER}")
    visitor.wait_for("#status", "Your move")
    move(visitor, "e2", "e4")
    with ben.sit(key) as tab:
        tab.until(lambda state: state["moves"] == ["e2e4"])
        assert tab.order("move", "e7e5", 1) is None
        visitor.wait_for("[data-piece][data-square=e5]")
        tab.order("resign")
    visitor.wait_for("main", "White wins by resignation")


def test_a_run_in_the_workshop(hall, visitor):
    visitor.goto(f"{hall.url}/workshop/dogs/lessons/nearest/")
    visitor.type("input[name=name]", f"Anna{ENTER}")
    visitor.wait_for("#state details")
    visitor.click("#run")
    lesson = find_game("dogs").lesson("nearest")
    score = play("dogs", lesson.starter_code, lesson.map)["score"]
    visitor.wait_for("#outcome", f"At the end of seed 1. Points: {score}")


def test_a_night(hall, visitor):
    night = ScriptedNight(hall, {"chess_app": {"level": 1, "minutes": 10}})
    visitor.goto(hall.url + night.path)
    visitor.type(NAME_FIELD, f"Anna{ENTER}")
    visitor.wait_for("[data-action=withdraw]")
    night.order("start", stage=night.keys[0])
    visitor.wait_for("#status", "Your move")
    move(visitor, "d2", "d4")
    night.order("finish", stage=night.keys[0])
    visitor.wait_for("#podium", "Anna")
