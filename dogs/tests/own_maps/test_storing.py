"""Importing, saving, sharing and deleting own maps, and their place in the workshop."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone, translation

from dogs.models import MapEdition, OwnMap
from dogs.options import SHIPPED_MAPS, read_config
from dogs.own_maps import limits, store
from dogs.own_maps.content import check_setup, read_limited
from dogs.rules.simulation import DogsSimulation
from dogs.tests.own_maps.authors import a_town
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.refusal import Refused
from gamehall.workshop.leagues import schedule
from gamehall.workshop.models import League
from gamehall.workshop.simulators import find_game

pytestmark = pytest.mark.django_db

ROAD = {"x0": 0, "y0": 0, "x1": 4}


def account(name, **flags):
    client, user = Client(), User.objects.create(username=name, **flags)
    client.player = Player.objects.create(name=name, user=user)
    client.force_login(user)
    return client


@pytest.fixture
def ann():
    return account("Ann")


def upload(client, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return client.post("/dogs/maps/", {"file": SimpleUploadedFile("maps.json", content)})


def save(client, path, config, seen=1):
    return client.post(f"{path}save?seen={seen}", config, content_type="application/json")


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_map_of_a_file_downloads_as_it_came(ann, encoding):
    shipped = json.loads(SHIPPED_MAPS.read_bytes())
    shipped["maps"][0] |= {"name": "Köln <b>", "music": ["waltz"]}
    for _ in range(2):
        upload(ann, json.dumps(shipped, ensure_ascii=False).encode(encoding))
    files = [ann.get(f"/dogs/maps/{each.pk}/download").json() for each in OwnMap.objects.all()]
    assert len(files) == len(shipped["maps"])
    assert all(shipped | {"maps": [each]} in files for each in shipped["maps"])
    assert "Köln &lt;b&gt;" in ann.get("/dogs/maps/").text
    assert json.loads(MapEdition.objects.first().content)["version"] == 1


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{"maps":\n[,', "line 2, column 2: Not JSON: Expecting value"),
        (b" " * 2**20 + b"1", "$: The file is larger than 1 MiB"),
        (b"[" * 100_000, "$: The JSON is nested too deeply"),
        ([], "$: Expected `object`, got `array`"),
        ({"maps": [{}] * 21}, "$.maps: Has 21 entries, and the limit is 20"),
        (a_town(roads=[ROAD] * 201), "$.maps[0].roads: Has 201 entries, and the limit is 200"),
        (a_town(notes="x" * 2**16), "$.maps[0]: The map is larger than 64 KiB"),
        (a_town(notes=nested(8)), f"$.maps[0].notes{'[0]' * 7}: Is nested more than 10 deep"),
        (
            a_town(notes=dict.fromkeys(map(str, range(100)))),
            "$.maps[0].notes: The file has more than 100 different keys",
        ),
        (a_town(roads=[ROAD | {"x1": 201}]), "$.maps[0].roads[0].x1: Must be from -200 to 200"),
        (dict.fromkeys(map(str, range(101))), "$: The file has more than 100 different keys"),
        (
            a_town(roads=[ROAD | {"x1": float("nan")}]),
            "$.maps[0].roads[0].x1: A number is NaN, infinite or too long",
        ),
        (a_town(dogSpeed=21), "$.maps[0].dogSpeed: Must be from 0 to 20"),
        (a_town(" "), "$.maps[0].name: A name has 1 to 100 characters."),
        (
            a_town(roads=[ROAD, ROAD | {"y1": 3}]),
            "$.maps[0].roads[1]: A road cannot be diagonal: give `x1` or `y1`, not both",
        ),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_place(ann, content, fault):
    answer = upload(ann, content)
    assert (answer.status_code, answer.context["faults"]) == (400, [fault])
    assert not OwnMap.objects.exists()


@pytest.mark.parametrize("content", [b"", b"\x89PNG\xff", {"format": "gamehall-lesson"}])
def test_another_kind_of_file_is_named_as_such(ann, content):
    assert "No town could be read" in upload(ann, content).text
    assert "No town could be read" not in upload(ann, a_town(dogSpeed=21)).text


def test_a_file_that_would_pass_the_limit_of_maps_adds_none(ann):
    towns = [a_town(id=str(number))["maps"][0] for number in range(limits.MAX_MAPS + 1)]
    assert upload(ann, {"maps": towns[:-2]}).status_code == 302
    assert "Delete one first" in upload(ann, {"maps": towns[-2:]}).text
    assert OwnMap.objects.count() == limits.MAX_MAPS - 1


@pytest.mark.parametrize("like", ["", *read_config(SHIPPED_MAPS).towns])
def test_a_new_map_has_no_finding_and_is_made_once(ann, like):
    first, again = (ann.post("/dogs/maps/", {"like": like}).url for _ in range(2))
    config = read_limited(ann.get(f"{first}download").content)
    assert (again, config.faults, config.warnings) == (first, [], [])


def test_a_save_replaces_only_the_edition_that_it_saw(ann):
    path = upload(ann, a_town()).url
    answers = [save(ann, path, a_town(name)).json() for name in ("One", "One", "Two")]
    assert [(each["isSaved"], each["number"]) for each in answers] == [
        (True, 2),
        (True, 2),
        (False, 2),
    ]
    assert [each.name for each in MapEdition.objects.all()] == ["One"]


def test_a_map_is_its_authors_until_a_superuser_makes_it_public(ann):
    path, bob, root = upload(ann, a_town()).url, account("Bob"), account("Root", is_superuser=True)
    assert Client().get("/dogs/maps/").url.startswith("/accounts/login/")
    assert save(Client(), path, a_town("Mine")).status_code == 401
    for answer in (bob.get(path), bob.get(f"{path}download"), save(bob, path, a_town("Mine"))):
        assert answer.status_code == 404
    bob.post(path, {"action": "delete"})
    for page in ("/dogs/maps/", "/dogs/", "/night/", "/workshop/leagues/", "/workshop/dogs/"):
        assert ("Yard" in ann.get(page).text, "Yard" in bob.get(page).text) == (True, False), page
    hunt = {"title": "N", "stages": "dogs", "dogs-map": path.split("/")[3], "dogs-seconds": 60}
    assert [each.post("/night/", hunt).status_code for each in (ann, bob)] == [302, 400]

    assert ann.post(path, {"action": "publish", "seen": 1}).status_code == 403
    save(ann, path, a_town("Later"))
    assert root.post(path, {"action": "publish", "seen": 1}).status_code == 400
    assert root.post(path, {"action": "publish", "seen": 2}).status_code == 302
    assert "Later" in bob.get("/dogs/").text
    assert save(ann, path, a_town("Unseen"), seen=2).status_code == 403
    Player.objects.filter(name="Ann").update(banned=True)
    assert "Later" not in bob.get("/dogs/").text


def test_a_league_keeps_its_copy_and_offers_it_for_practice(ann):
    path = upload(ann, a_town()).url
    fields = {"title": "Cup", "maps": ["map1", path.split("/")[3]], "seeds_per_map": 2}
    first, again = (ann.post("/workshop/leagues/?game=dogs", fields).url for _ in range(2))
    setups = schedule.setups(League.objects.get())
    save(ann, path, a_town("Edited"))
    ann.post(path, {"action": "delete"})
    assert (again, schedule.setups(League.objects.get())) == (first, setups)
    assert setups[1]["config"]["maps"][0]["name"] == "Yard"
    assert DogsSimulation(setups[1], seed=1, seats=1).observe(0)["me"]["score"] == 0
    assert "Yard (Cup)" in ann.get("/workshop/dogs/").text


def test_the_link_of_a_league_opens_the_editor_on_its_town_before_any_entry(ann):
    fields = {"title": "Cup", "maps": upload(ann, a_town()).url.split("/")[3], "seeds_per_map": 2}
    ann.post("/workshop/leagues/?game=dogs", fields)
    bob, code = account("Bob"), League.objects.get().code

    def offered(client, path):
        return [str(each.name) for each in client.get(f"/workshop/{path}").context["maps"]]

    shipped = offered(bob, "dogs/")
    assert offered(bob, f"dogs/?code={code}") == ["Yard (Cup)", *shipped]
    assert offered(ann, f"dogs/?code={code}") == ["Yard", *shipped]
    assert offered(bob, "dogs/?code=WRONG") == shipped
    assert offered(bob, f"maze/?code={code}") == offered(bob, "maze/")


def test_maps_are_downloaded_and_deleted_with_their_player(ann):
    played = upload(ann, a_town("Played")).url.split("/")[3]
    upload(ann, a_town("Unplayed"))
    assert export_player(ann.player)["dogs_maps"] == [a_town("Played"), a_town("Unplayed")]
    store.mark_used(f"{played}-1")
    delete_player(ann.player)
    apps.get_app_config("dogs_maps").prune()
    assert (OwnMap.objects.count(), MapEdition.objects.get().name) == (0, "Played")
    MapEdition.objects.update(used=timezone.now() - timedelta(minutes=11))
    apps.get_app_config("dogs_maps").prune()
    assert not MapEdition.objects.exists()


def test_every_map_that_a_lesson_can_have_passes_the_check_of_a_lesson_file(ann):
    upload(ann, a_town())
    game = find_game("dogs")
    maps = [each.map for each in game.simulator.lessons if each.opponent is None]
    maps += game.maps_for(ann.player)
    for each in maps:
        check_setup(json.loads(json.dumps(each.setup)))
    assert maps[-1].name == "Yard"


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"config": a_town(roads=[])}, "$.config.maps[0].roads"),
        ({"config": {"maps": [a_town(id=key)["maps"][0] for key in "ab"]}}, "$.config.maps"),
        ({"config": a_town(notes=nested(500))}, f"$.config.maps[0].notes{'[0]' * 7}"),
        ({"dogs": "many"}, "$.dogs"),
        ({"durationMs": 10**9}, "$.durationMs"),
        ({"layouts": [{"start": [0, 9], "things": []}]}, "$.layouts[0].start"),
        (
            {"layouts": [{"start": [0, 0], "things": [{"type": 1, "pos": [1, 0]}]}]},
            "$.layouts[0].things[0].type",
        ),
    ],
)
def test_a_bad_setup_is_refused_with_its_place(keys, place):
    with translation.override("de"), pytest.raises(Refused) as refusal:
        check_setup({"config": a_town()} | keys)
    assert refusal.value.values["field"] == place
