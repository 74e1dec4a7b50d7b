"""Which text becomes the draft and which a version, and what a draft token may do."""

from datetime import timedelta

import pytest
from django.db.models import F

from gamehall.identity.keys import create_account
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.merging import give_to_account
from gamehall.workshop import versions
from gamehall.workshop.models import Draft, Version
from gamehall.workshop.sources import MAX_DRAFT_BYTES, MAX_SOURCE_BYTES
from tests.workshop.clients import edit, guest, new_league, order, stranger, token_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def bo():
    return guest("Bo")


def stored():
    """The texts of all drafts, and those of all versions without a name."""
    rows = (Draft.objects.all(), Version.objects.filter(name=""))
    return tuple(sorted(each.values_list("source", flat=True)) for each in rows)


def test_a_tab_replaces_the_draft_that_it_saw_or_wrote(bo):
    assert edit(bo, "one").json() == {"source": "one", "revision": 1, "tab": "a"}
    assert edit(bo, "two", number=2).json()["revision"] == 2
    assert edit(bo, "three", tab="b", revision=2).json()["tab"] == "b"
    assert stored() == (["three"], [])


def test_a_tab_that_missed_a_change_keeps_one_version_until_it_wins(bo):
    edit(bo, "A")
    for number, source in enumerate(["B", "BB"]):
        assert edit(bo, source, tab="b", number=number).json()["source"] == "A"
    assert stored() == (["A"], ["BB"])
    edit(bo, "BBB", tab="b", number=2, revision=1)
    assert stored() == (["BBB"], [])


def test_an_edit_that_comes_late_or_twice_changes_nothing(bo):
    for tab in "ab":
        for number in (2, 2, 1):
            edit(bo, f"{tab}{number}", tab=tab, number=number)
    assert stored() == (["a2"], ["b2"])
    assert Draft.objects.get().revision == 1


@pytest.mark.parametrize("finder", [stranger, lambda: guest("Cy")], ids=["nobody", "another"])
def test_a_token_alone_adds_a_version_and_learns_nothing(bo, finder):
    edit(bo, "mine")
    answer = edit(finder(), "left over", token=token_of(bo), number=2, revision=1)
    assert (answer.status_code, answer.content) == (204, b"")
    assert stored() == (["mine"], ["left over"])
    assert Version.objects.get().player.name == "Bo"
    assert order(bo, "stored").json()["waiting"] == [{"source": "left over", "follows": 1}]


def test_a_suspended_players_text_is_kept(bo):
    token = token_of(bo)
    set_banned(Player.objects.get(), True)
    edit(bo, "typed", token=token)
    assert stored() == ([], ["typed"])


def test_a_token_is_void_if_forged_or_if_its_player_is_gone(bo):
    token = token_of(bo)
    answers = [edit(bo, token=token + "x")]
    Player.objects.update(created=F("created") + timedelta(days=1))
    answers.append(edit(bo, token=token))
    bo.post("/profile/delete/")
    answers.append(edit(bo, token=token))
    assert [each.json()["code"] for each in answers] == ["ownerGone"] * 3
    assert stored() == ([], [])


def test_a_draft_takes_all_that_an_editor_can_hold(bo):
    big = "x" * MAX_DRAFT_BYTES
    assert edit(bo, big + "x").json()["code"] == "tooBig"
    assert edit(bo, big).json()["source"] == big
    assert edit(bo, "a\0b", number=2).json()["source"] == "a?b"


@pytest.mark.parametrize("source", ["ä" * (MAX_SOURCE_BYTES // 2 + 1), "a\0b"])
@pytest.mark.parametrize("what", ["hand-in", "pass"])
def test_what_is_too_big_or_no_text_is_no_bot(bo, what, source):
    answer = order(bo, what, source=source, lesson="street", code=new_league(bo).code)
    assert answer.json()["code"] in ("tooBig", "notText")


def test_named_and_kept_versions_have_limits_of_their_own(bo, monkeypatch):
    monkeypatch.setattr(versions, "MAX_VERSIONS", 1)
    monkeypatch.setattr(versions, "MAX_KEPT_VERSIONS", 1)
    order(bo, "versions", name="one")
    edit(bo, "A")
    edit(bo, "B", tab="b")
    assert edit(bo, "C", tab="c").json()["code"] == "tooManyVersions"
    assert stored() == (["A"], ["B"])


def test_a_guests_texts_all_reach_an_account_that_has_its_own(bo, monkeypatch):
    monkeypatch.setattr(versions, "MAX_KEPT_VERSIONS", 0)
    account, client, league = create_account("bo"), stranger(), new_league(guest("Host"))
    client.force_login(account.user)
    for whose, each in {"guest": bo, "account": client}.items():
        edit(each, f"{whose} draft")
        order(each, "pass", lesson="street", source=f"{whose} harder pass", harder="1")
        order(each, "pass", lesson="street", source=f"{whose} pass")
        order(each, "hand-in", code=league.code, source=f"{whose} entry")
    give_to_account(Player.objects.get(name="Bo"), account.user_id)
    assert stored() == (
        ["account draft"],
        ["account entry", "guest draft", "guest entry", "guest harder pass", "guest pass"],
    )
    assert order(client, "stored").json()["waiting"] == [{"source": "guest draft", "follows": None}]
