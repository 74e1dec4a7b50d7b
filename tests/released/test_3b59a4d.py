"""What release 1.1.0 stored for a class and a club opens whole, from its folder and its backup."""

import pytest

from chess_app.tests.people import Tab
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.released.reading import browser_of, read_json
from tests.released.reading_classes import (
    log_in,
    page_data,
    pupils_away_from_home,
    read_classes,
    state_of,
)
from tests.released.release import SOURCES, Release

RELEASE = Release("3b59a4d")
KEYS, ANSWERS = RELEASE.keys, RELEASE.answers
# The release dropped Mia from this finished league when she was suspended. Her row stands now.
ANSWERS["leagues"]["done"].append(
    ["3", "Removed player", "20.0", "-107.06", "147.06", "0", "10.0", "30.0"]
)
# An interval stops at 0 now.
for row in ANSWERS["leagues"]["done"][1:]:
    row[3] = str(max(0.0, float(row[3])))
# A TRF is in ASCII now.
for each in ANSWERS["tournaments"].values():
    each["trf"] = each["trf"].replace("Jörg Müller", "Jorg Muller").replace("Юля  ", "Yulya")

pytestmark = pytest.mark.server


@pytest.fixture(scope="module", params=SOURCES)
def hall(request, tmp_path_factory):
    with RELEASE.hall(request.param, tmp_path_factory.mktemp("released")) as hall:
        # Read before any test plays on, so that the tests may run in any order.
        hall.answers = read_classes(hall, KEYS)
        yield hall
        assert "Traceback" not in hall.log, hall.log


def pupil(hall, username):
    return log_in(hall, username, KEYS["passwords"][username])


@pytest.mark.parametrize("item", ANSWERS)
def test_every_item_reads_as_the_release_read_it(hall, item):
    assert RELEASE.as_released(hall.answers[item], ANSWERS[item]) == ANSWERS[item]


def test_every_card_logs_its_pupil_in_and_the_suspended_one_stays_out(hall):
    lobbies = {username: pupil(hall, username).get("/") for username in KEYS["passwords"]}
    assert [username for username, page in lobbies.items() if not page.is_success] == ["mia"]
    scanner = hall.client()
    assert post_form(scanner, "/card/", {"code": KEYS["card"]}).status_code == 302
    assert read_json(scanner, "/profile/data.json")["account"] == "ann.l"


def test_every_pupil_is_at_home_in_their_class(hall):
    assert pupils_away_from_home(hall) == []


def test_a_hall_that_has_classes_is_for_members_only(hall):
    assert hall.client().get("/chess/ratings/").status_code == 302
    assert hall.client().get("/api/v1/maps").status_code == 401


def test_the_running_game_ends_and_counts_in_its_tournament(hall):
    [(white, _, _), _] = ANSWERS["games"]["running"]["seats"]
    [(username,)] = hall.sql(
        "select username from auth_user join gamehall_player on user_id = auth_user.id "
        "where name = ?",
        white,
    )
    with Tab(hall, KEYS["games"]["running"], fetch_ticket(pupil(hall, username))) as tab:
        assert tab.order("move", "c2c4", 2) is None
        assert tab.order("resign") is None
    teacher, path = log_in(hall, "ms.roth"), KEYS["tournaments"]["running"]

    def results():
        boards = state_of(teacher, path)["round"]["boards"]
        return [board["result"] for board in boards]

    wait_until(lambda: results() == ["0-1", "0-1"])


def test_the_teacher_reads_a_pupils_code_and_the_finished_leagues_final(hall):
    teacher = log_in(hall, "ms.roth")
    [(ann_id,)] = hall.sql("select id from gamehall_player where name = 'Ann L'")
    assert "Grüße, 밥" in teacher.get(f"/workshop/classes/1/{ann_id}/").text
    assert "Grüße" in str(page_data(teacher, f"{KEYS['leagues']['done']}final/", "final"))


def test_old_logins_become_short_and_a_guest_keeps_theirs(tmp_path):
    hall = RELEASE.hall("data folder", tmp_path)
    hall.sql(
        "update auth_user set last_login = datetime('now', '-4 hours') "
        "where username in ('admin', 'ann.l')"
    )
    hall.flags.append("--no-members-only")
    with hall:
        own_data = {
            who: browser_of(hall, KEYS, who).get("/profile/data.json") for who in KEYS["cookies"]
        }
        assert browser_of(hall, KEYS, "admin").get("/admin/").status_code == 302
    assert [who for who, answer in own_data.items() if answer.is_success] == ["guest", "teacher"]
    assert len(own_data["guest"].json()["workshop"]["drafts"]) == 3
