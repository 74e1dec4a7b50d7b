"""The maze in Chromium."""

import json
import re
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from maze.rules.carving import carve
from maze.tests.driving import enter, face, peek, place_of, until, walk, walk_out, way_from_here
from maze.tests.sockets import join, new_room, room_socket, standings
from testkit.browser import OUTAGE, PHONE, TRICKY_NAME, serious_barriers
from testkit.gestures import finger_on, hidden, one_gesture
from testkit.layout import overlap, shows_briefly
from testkit.server import ROOT
from testkit.waiting import wait_until

pytestmark = pytest.mark.animated

TINY = {"viewport": {"width": 400, "height": 300}, "device_scale_factor": 0.5}
EMULATED_HEADSET = (ROOT / "node_modules/iwer/build/iwer.min.js").read_text() + (
    "\n;window.headset = new IWER.XRDevice(IWER.metaQuest3);"
    "headset.installRuntime({ forceInstall: true });"
)


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_GAMES": "maze"})


def test_one_runner_shoots_another_and_walks_out_and_the_round_is_replayed_in_vr(hall, open_page):
    ada = open_page(f"{hall.lan_url}/maze/", device=TINY)
    ada.get_by_text("Make a private room").click()
    ada.get_by_label("Size").fill("3")
    ada.get_by_role("button", name="Make the room").click()
    link = ada.get_by_role("dialog", name="Invite others").get_by_role("link")
    expect(link).to_be_visible()
    invitation = link.inner_text()
    ada.get_by_role("button", name="Done").click()
    bo, sam = (open_page(invitation, device=TINY) for _ in range(2))
    enter(ada, TRICKY_NAME)
    enter(bo, "Bo")
    enter(sam, "Sam", "Spectate")
    sam.keyboard.press("Space")
    expect(sam.locator("#hint")).to_have_text(f"Through the eyes of {TRICKY_NAME}")

    walk(bo, way_from_here(bo)[:3])
    walk(ada, way_from_here(ada)[:2])
    until(ada, "session.charge === 1 && !session.others()[0].shielded")
    face(ada, "Bo")
    ada.locator("#mute").press("Enter")
    with shows_briefly(sam.locator("#feed"), f"^{TRICKY_NAME} zapped Bo$"):
        ada.keyboard.press("f")
        ada.locator("#scene").focus()
    expect(bo.locator("#message")).to_have_text(f"{TRICKY_NAME} zapped you.")
    bo.get_by_role("button", name="Play", exact=True).click()
    expect(bo.locator("#menu")).to_be_hidden()

    first_maze = peek(ada, "session.grid.rows")
    with (
        shows_briefly(sam.locator("#banner"), "Play of the game"),
        shows_briefly(sam.locator("#headline"), f"{TRICKY_NAME} escaped in"),
        shows_briefly(ada.locator("#headline"), "You escaped in"),
        shows_briefly(ada.locator("#count"), "^[123]$"),
    ):
        walk_out(ada)
        until(ada, "document.pointerLockElement === null")
    for page in (ada, bo):
        until(page, "session.canMove")
    assert peek(bo, "session.grid.rows") == peek(ada, "session.grid.rows") != first_maze
    ada.keyboard.down("Tab")
    expect(ada.locator("#standings tbody tr")).to_have_text([f"{TRICKY_NAME} 110", "Bo 001"])
    results = hall.sql("SELECT name, score FROM gamehall_result WHERE player_id ORDER BY score")
    assert results == [("Bo", 0), (TRICKY_NAME, 1)]
    for page in (ada, bo):
        page.close()

    sam.goto(invitation)
    sam.get_by_role("button", name="VR replay").click()
    expect(sam.locator("#vr-note")).to_contain_text("not served over HTTPS")
    sam.add_init_script(EMULATED_HEADSET)
    sam.goto(sam.url.replace(hall.lan_url, hall.url))
    expect(sam.locator("#title")).to_contain_text(f"{TRICKY_NAME} escaped in")
    sam.get_by_label("Speed").select_option("0.25")
    for control in ("#scrubber", "#mute"):
        sam.locator(control).click(position={"x": 10, "y": 10})
        label = sam.locator("#pause").inner_text()
        sam.keyboard.press("Space")
        expect(sam.locator("#pause")).not_to_have_text(label)
    sam.get_by_label("Speed").select_option("1")
    sam.get_by_role("button", name="Enter VR").click()
    until(sam, "world.renderer.xr.isPresenting && world.rig.position.y === 1", "replay")
    x, z, heading = peek(
        sam, "[world.rig.position.x, world.rig.position.z, world.rig.rotation.y]", "replay"
    )
    vignette = "world.eye.getObjectByName('vignette')"
    until(sam, f"{vignette}.visible && {vignette}.material.opacity > 0.3", "replay")
    until(sam, f"Math.hypot(world.rig.position.x - {x}, world.rig.position.z - {z}) > 12", "replay")
    assert peek(sam, "world.rig.rotation.y", "replay") == heading


def test_a_lone_visitor_races_bots_and_twenty_rounds_leak_no_gpu_memory(hall, open_page):
    page = open_page(f"{hall.lan_url}/maze/", device=TINY)
    expect(page.locator("#menu")).to_be_visible()
    assert serious_barriers(page) == []
    enter(page, "Ada")
    until(page, "session.others().filter((bot) => bot.name.endsWith('[bot]')).length === 3")
    until(page, "session.others().some((bot) => bot.state === 1)")
    expect(page.locator("#ping")).to_have_text(re.compile(r"[1-9]\d* ms"))

    until(page, "document.pointerLockElement !== null")
    yaw = peek(page, "session.body.yaw")
    page.mouse.move(300, 150, steps=5)
    until(page, f"session.body.yaw !== {yaw}")

    page.evaluate("document.exitPointerLock()")
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Field of view").fill("80")
    page.get_by_role("button", name="Leave the room").click()
    page.reload()
    expect(page.locator("#entry")).to_contain_text("Playing as Ada")
    assert peek(page, "world.fieldOfView") == 80

    # Real rounds are 11 s apart, so the page's own listeners are handed the events instead.
    mazes = [carve(size, Random(size)).rows for size in range(6, 26)]
    counts = peek(
        page,
        """%s.map((maze, round) => {
          const me = { id: 1, name: "Ada", x: 5, y: 1, z: 5, cx: 1, cy: 0, cz: 0, state: 0 };
          const listeners = connection.socket.listeners("serverStartsNewRound");
          for (const listen of listeners) listen(maze, me);
          world.show(session.grid);
          world.showShot(me, { ...me, x: 9 }, 1, 2);
          const rival = { ...me, id: round, name: `Rival ${round}`, x: 9, shielded: true };
          world.render([rival], 0);
          world.scene.traverse((object) => Object.assign(object, { frustumCulled: false }));
          world.render([rival], 0);
          const { memory, programs, render } = world.renderer.info;
          return [memory.geometries, memory.textures, programs.length, render.calls];
        })""".replace("%s", json.dumps(mazes)),
    )
    print("geometries, textures, programs and draw calls:", counts[0])
    assert counts == [counts[0]] * 20


def test_no_texture_has_the_anisotropic_filter_that_freezes_software_graphics(hall, open_page):
    page = open_page(f"{hall.lan_url}/maze/?room={new_room(hall)}", device=TINY)
    enter(page, "Ada")
    levels = peek(
        page,
        """(() => {
          const materials = [];
          world.scene.traverse(({ material }) => materials.push(...[material ?? []].flat()));
          return materials.flatMap((material) => material.map?.anisotropy ?? []);
        })()""",
    )
    assert set(levels) == {1}


def test_a_phone_plays_by_touch(hall, open_page):
    device = PHONE | {"device_scale_factor": 0.5}
    page = open_page(f"{hall.lan_url}/maze/?room={new_room(hall)}", device=device)
    page.get_by_label("Your name").fill("Tia")
    page.get_by_role("button", name="Play", exact=True).tap()
    until(page, "session.canMove")
    expect(page.locator("#hint")).to_have_text("Head for the green light!")
    for width, height in ((640, 360), (360, 560), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        for advice, other in product(("#hint", "#help"), ("#crosshair", "#walk", "#look", "#jump")):
            assert not overlap(page.locator(advice), page.locator(other)), (advice, other, height)

    def push(stick, right, down, condition):
        with finger_on(page.locator(stick), 50 * right, 50 * down):
            until(page, condition)

    push("#walk", 0, -1, "!session.isShielded")
    push("#look", 1, 0, f"session.body.yaw < {peek(page, 'session.body.yaw')} - 0.5")
    peek(
        page, "void connection.socket.on('serverBroadcastsBeam', (beam) => { window.beam = beam; })"
    )
    page.get_by_role("button", name="Options").tap()
    page.get_by_role("button", name="Resume").click(trial=True)
    with one_gesture(page):
        page.get_by_role("button", name="Resume").tap()
        page.get_by_role("button", name="Fire").tap()
    assert until(page, "window.beam")["shooter"] == "Tia"
    assert serious_barriers(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_runner_outlasts_a_hidden_tab_reloads_and_a_restart(hall, open_page):
    code = new_room(hall, size=4)
    page = open_page(f"{hall.lan_url}/maze/?room={code}", device=TINY, allow=OUTAGE)
    enter(page, "Ada")
    walk(page, way_from_here(page)[:2])

    page.keyboard.down("s")
    with hidden(page, skip_ms=20_000):
        until(page, "session.body.speed < 0.001")
        place = place_of(page)
    assert place_of(page) == pytest.approx(place, abs=0.01)

    for _ in range(3):
        page.reload()
        until(page, "session.canMove")
    assert place_of(page) == pytest.approx(place, abs=0.02)
    with room_socket(hall, code) as sam:
        join(sam, "Sam", "spectator")
        assert standings(sam) == ["Ada"]

    hall.stop()
    expect(page.get_by_text("No connection")).to_be_visible()
    hall.start()
    until(page, "session.canMove")
    assert peek(page, "[connection.request.code, session.grid.side]") == [code, 9]
    expect(page.get_by_text("No connection")).to_be_hidden()


def test_a_full_and_an_unknown_room_say_so(hall, open_page):
    code = new_room(hall, seats=1)
    page = open_page(device=TINY)
    with room_socket(hall, code) as first:
        for room, words in (("NOSUCH", "no room with this code"), (code, "no free seat")):
            page.goto(f"{hall.lan_url}/maze/?room={room}")
            if room == "NOSUCH":
                expect(page.locator("#room_error")).to_contain_text(words)
                page.get_by_label("Your name").fill("Bo")
            else:
                expect(page.locator("#play")).to_be_focused()
            join(first, "Ada")
            page.keyboard.press("Enter")
            expect(page.locator("#message")).to_contain_text(words)


def test_on_a_game_night_the_page_joins_at_once_and_the_big_screen_shows_it(hall, open_page):
    page = open_page(f"{hall.lan_url}/maze/?room={new_room(hall)}", device=TINY)
    enter(page, "Nia")
    [(player,)] = hall.sql("SELECT id FROM gamehall_player WHERE name = 'Nia'")
    key = start_stage(hall, player)

    page.goto(f"{hall.lan_url}/maze/?room={key}-1&night={key}")
    screen = open_page(f"{hall.lan_url}/maze/screen/{key}/", device=TINY)
    until(page, "session.canMove && session.room.spectators === 1")
    with shows_briefly(screen.locator("figcaption"), "Nia escaped in"):
        walk_out(page)
    marks = "SELECT player_id, wins FROM maze_heatmark WHERE wins"
    assert wait_until(lambda: hall.sql(marks)) == [(player, 1)]


def start_stage(hall, player):
    script = f"""
from datetime import timedelta
from django.utils import timezone
from gamehall.night.models import Night
night = Night.objects.create(title="Friday")
night.entrants.create(player_id={player}, name="Nia")
print(night.stages.create(
    game="maze", settings=dict(rounds=1, size=3, round_minutes=5), status="running",
    lineup=[{player}], starters=1, ends_at=timezone.now() + timedelta(hours=1),
).key)"""
    return hall.manage("shell", "-c", script, check=True).stdout.split()[-1]
