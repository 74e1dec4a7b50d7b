"""Studies through their routes: making, changing, saving and taking them away."""

import json

import chess
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from chess_app.rules.pgn.chapters import read_chapters
from chess_app.studies import keeping
from chess_app.studies.edits import sign_token
from chess_app.studies.models import Chapter, Study
from chess_app.tests.rows import account, game_between, play
from chess_app.tests.studies.rows import a_study
from chess_app.tests.studies.samples import LICHESS
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.merging import give_to_account

pytestmark = pytest.mark.django_db

LIST = "/chess/studies/"
PROBLEM = {"Accept": "application/problem+json"}


@pytest.fixture
def coach(client):
    player = account("Coach")
    client.force_login(player.user)
    return player


@pytest.fixture
def study(coach):
    return a_study(coach, LICHESS)


def tree(comment):
    return json.dumps({"fen": chess.STARTING_FEN, "comment": comment})


def tab(client, study, editor):
    """A page that has just loaded the first chapter. Gives the function that saves its edits."""
    chapter = study.chapters.first()
    loaded = {"token": sign_token(study), "chapter": chapter.pk, "revision": chapter.revision}
    loaded |= {"editor": editor, "title": chapter.title, "orientation": "w"}

    def save(number, comment, sender=client):
        fields = loaded | {"number": number, "tree": tree(comment)}
        return sender.post(f"{LIST}save", fields, headers=PROBLEM)

    return save


def comments(study):
    return [chapter.parsed().comment for chapter in study.chapters.all()]


def titles(study):
    return [chapter.title for chapter in study.chapters.all()]


def order(client, study, path, **fields):
    return client.post(study.get_absolute_url() + path, fields, headers=PROBLEM)


def add(client, study, text, once="a"):
    url = f"{study.get_absolute_url()}add?once={once}"
    return client.post(url, text, "text/plain", headers=PROBLEM)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_becomes_a_study_and_comes_back_the_same(client, coach, encoding):
    text = LICHESS.replace("Take the centre.", "Zuerst für die Läufer\nPlatz schaffen.")
    file = SimpleUploadedFile("a.pgn", text.replace("\n", "\r\n").encode(encoding))
    page = client.post(LIST, {"file": file})["Location"]
    assert read_chapters(client.get(f"{page[:-1]}.pgn").text) == read_chapters(text)


def test_a_form_that_is_sent_twice_makes_one_study_unless_it_was_changed(client, coach):
    pages = [client.post(LIST, {"once": "a", "pgn": pgn})["Location"] for pgn in ("e4", "e4", "d4")]
    assert pages[0] == pages[1] != pages[2]
    assert Study.objects.count() == 2


def test_the_page_names_what_was_left_out(client, coach):
    pgn = LICHESS.replace("2. c3 d5", "2. c3 --") + '[Event "Boom"]\n[Variant "Atomic"]\n\n*'
    page = client.post(LIST, {"pgn": pgn}, follow=True).text
    assert "Chapter 3 (Boom) was left out. This game is Atomic." in page
    assert "In chapter 1 (Italian &lt;b&gt;), a variation was cut short. 2... -- passes" in page


@pytest.mark.parametrize(
    ("pgn", "message"),
    [
        ("1. e4 e5 2. Ke3", ">2. Ke3 is not legal."),
        ("[Event Cup]\n1. Ke3", "Chapter 1 (Cup) cannot be read. 1. Ke3 is not legal."),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "a king is missing"),
        ("Dear parents", "No moves were found"),
        ("1. e4 * " * 65, "at most 64 chapters, and this would be 65"),
        (("Nf3 Nf6 Ng1 Ng8 " * 700 + "* ") * 11, "at most 30000 moves"),
    ],
    ids=lambda value: value[:16],
)
def test_a_refusal_says_why_and_keeps_what_was_pasted(client, coach, pgn, message):
    refused = client.post(LIST, {"pgn": pgn})
    assert (refused.status_code, Study.objects.count()) == (400, 0)
    assert message in refused.text
    assert pgn in refused.text


def test_a_visitor_gives_a_name_and_may_keep_a_few_studies(client):
    answers = [client.post(LIST, {"name": "Kim", "once": each}) for each in range(11)]
    assert [each.status_code for each in answers] == [302] * 10 + [400]
    assert Player.objects.get().chess_studies.count() == keeping.MAX_STUDIES_OF_A_GUEST


def test_nobody_else_sees_or_changes_a_study(study):
    other, first = Client(), study.chapters.first().pk
    other.force_login(account("Coach2").user)
    url, before = study.get_absolute_url(), [*Chapter.objects.values()]
    fields = {"title": "x", "orientation": "b", "place": 1, "revision": 0, "once": "a"}
    for stranger in (other, Client()):
        for path in (url, f"{url[:-1]}.pgn", f"{url}outline.json", f"{url}{first}.json"):
            assert stranger.get(path).status_code == 404
        for path in ("add", "rename", *(f"{first}/{each}" for each in ("label", "move", "delete"))):
            assert order(stranger, study, path, **fields).status_code == 404
        stranger.post(f"{LIST}keep", fields | {"study": study.key, "tree": tree("x")})
        order(stranger, study, "delete")
        assert study.key not in stranger.get(LIST).text + stranger.get(f"{LIST}own.json").text
    assert [*Chapter.objects.values()] == before


def test_each_order_for_chapters_may_arrive_twice(client, study):
    first, second = study.chapters.values_list("pk", flat=True)
    for _ in range(2):
        add(client, study, "1. d4")
        order(client, study, f"{first}/move", place=2)
        order(client, study, f"{first}/label", title=" Open\ngames ", orientation="b")
        assert order(client, study, f"{second}/delete", revision=0).status_code == 200
    assert titles(study) == ["Chapter 3", "Open games"]


def test_the_last_chapter_stays_and_so_does_one_with_unseen_changes(client, study):
    first, second = study.chapters.values_list("pk", flat=True)
    tab(client, study, "a")(1, "new")
    assert order(client, study, f"{first}/delete", revision=0).json()["code"] == "changedMeanwhile"
    order(client, study, f"{second}/delete", revision=0)
    assert order(client, study, f"{first}/delete", revision=1).json()["code"] == "lastChapter"


def test_a_full_study_takes_no_more(client, study, monkeypatch):
    assert "this would be 65" in add(client, study, "1. e4 * " * 63).json()["detail"]
    monkeypatch.setattr(keeping, "MAX_STUDY_BYTES", 1000)
    save = tab(client, study, "a")
    assert save(1, "x" * 1000).json()["code"] == "tooBig"
    assert save(2, "short").status_code == 200


def test_edits_may_arrive_twice_and_out_of_order(client, study):
    save = tab(client, study, "a")
    for number in (1, 3, 2, 3):
        save(number, f"edit {number}")
    assert comments(study) == ["edit 3", ""]
    tab(client, study, "b")(1, "later")
    assert save(3, "edit 3").json()["revision"] is None
    assert comments(study) == ["later", ""]


def test_two_tabs_both_keep_their_work(client, study):
    one, other = tab(client, study, "a"), tab(client, study, "b")
    one(1, "one")
    copy = other(1, "other").json()["chapter"]
    assert other(2, "other again").json()["chapter"] == copy
    one(2, "one again")
    assert comments(study) == ["one again", "", "other again"]
    assert titles(study)[2] == "Italian <b> (copy)"


def test_an_edit_brings_back_a_chapter_that_another_tab_has_deleted(client, study):
    save = tab(client, study, "a")
    study.chapters.first().delete()
    save(1, "mine")
    assert (titles(study)[1], comments(study)[1]) == ("Italian <b>", "mine")
    Study.objects.all().delete()
    assert save(2, "mine").json()["code"] == "ownerGone"


def test_an_edit_that_is_sent_after_a_logout_is_kept_and_replaces_nothing(client, study):
    answer = tab(client, study, "a")(1, "late", sender=Client(enforce_csrf_checks=True))
    assert (answer.status_code, comments(study)) == (204, ["Take the centre.", "", "late"])


def test_a_banned_player_changes_nothing(client, study):
    Player.objects.update(banned=True)
    assert tab(client, study, "a")(1, "x").status_code == 403
    assert order(client, study, "rename", title="x").status_code == 403


def test_studies_follow_a_guest_into_an_account_and_go_with_it(client, coach):
    guest = Player.objects.create(name="Kim")
    a_study(guest, LICHESS)
    give_to_account(guest, coach.user_id)
    [exported] = Study._meta.app_config.export_player(coach)
    assert read_chapters(exported["pgn"]) == read_chapters(LICHESS)
    delete_player(coach)
    assert not Chapter.objects.exists()


def test_a_deleted_players_name_leaves_their_game_and_not_a_namesakes(coach):
    game = play(game_between(), "e2e4 e7e5")
    names = '[White "Ada"] [Black "Bo"]'
    study = a_study(coach, f"{names} 1. e4 e5 2. Nf3 * {names} 1. d4 *", title="Ada – Bo")
    delete_player(game.white)
    study.refresh_from_db()
    assert [study.title, *titles(study)] == ["Deleted player – Bo"] * 2 + ["Ada – Bo"]
    assert [each.tags["White"] for each in study.chapters.all()] == ["Deleted player", "Ada"]


def test_a_deleted_players_name_leaves_also_with_a_tournaments_number(coach):
    game = play(game_between(), "e2e4 e7e5")
    games = (f'[White "{name}"] [Black "Bo"] 1. e4 e5 *' for name in ("Ada 2", "Adams"))
    study = a_study(coach, " ".join(games))
    delete_player(game.white)
    assert titles(study) == ["Deleted player – Bo", "Adams – Bo"]
    assert [each.tags["White"] for each in study.chapters.all()] == ["Deleted player", "Adams"]


def test_an_unsaved_board_reads_and_writes_pgn(client):
    read = client.post("/chess/board/read", {"text": LICHESS}, "application/json").json()
    assert client.post("/chess/board/read", LICHESS.encode("utf-16"), "text/plain").json() == read
    written = client.post("/chess/board/write", read["games"][0], "application/json").text
    assert read_chapters(written).drafts[0].tree == read_chapters(LICHESS).drafts[0].tree


@pytest.mark.parametrize("body", [b"", b"[]", b'{"text": 1, "tree": 1}', b"\xff", b'{"a":' * 9999])
@pytest.mark.parametrize("route", ["read", "write"])
def test_a_body_that_makes_no_sense_is_refused(client, route, body):
    assert client.post(f"/chess/board/{route}", body, "application/json").status_code == 400
