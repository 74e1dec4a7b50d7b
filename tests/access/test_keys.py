import io
import re

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client

from gamehall.identity.blocked_words import block_list
from gamehall.identity.keys import MAX_BOTS, create_account, create_key
from gamehall.models import Key, Player, Standing
from gamehall.personal_data.bans import set_banned

NEW_GAME = {"username": "Someone else", "difficulty": 1, "color": "w"}


@pytest.fixture
def anna(db, client):
    player = Player.objects.create(name="Anna", user=User.objects.create(username="anna"))
    client.force_login(player.user)
    return player


def order(client, action, **fields):
    return client.post("/profile/keys/", {"action": action, **fields}, follow=True)


def program(secret, **headers):
    return Client(
        enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}", **headers}
    )


def test_a_key_is_shown_once_and_stored_only_as_a_hash(client, anna):
    secret = re.search(r"ghk_\w+", order(client, "key", holder=anna.pk, name="Laptop").text)[0]
    again = order(client, "key", holder=anna.pk, name="Laptop")
    assert ("There is a key of this name" in again.text, Key.objects.count()) == (True, 1)
    for text in (again.text, client.get("/profile/data.json").text, str(Key.objects.values())):
        assert "Laptop" in text
        assert secret[4:] not in text


def test_a_key_plays_as_its_account_from_any_origin_until_it_is_revoked(client, anna):
    bot = program(
        create_key(anna, "Laptop"), Origin="http://pupil.test", Sec_Fetch_Site="cross-site"
    )
    answer = bot.post("/game", NEW_GAME)
    assert (answer.status_code < 400, settings.SESSION_COOKIE_NAME in answer.cookies) == (
        True,
        False,
    )
    assert Player.objects.get() == anna
    assert [client.get("/game").status_code, bot.get("/game").status_code] == [200, 200]
    order(client, "revoke", holder=anna.pk, key=Key.objects.get().pk)
    assert bot.post("/game", NEW_GAME).status_code == 401


def test_a_key_opens_no_account_page_and_no_admin(anna):
    User.objects.update(is_staff=True, is_superuser=True)
    bot = Client(headers={"Authorization": f"Bearer {create_key(anna, 'Laptop')}"})
    assert bot.get("/admin/").status_code == bot.get("/accounts/password/").status_code == 302
    assert bot.get("/profile/data.json").status_code == 404
    assert order(bot, "key", holder=anna.pk, name="More").status_code == 403
    bot.post("/profile/delete/")
    assert Player.objects.filter(pk=anna.pk).exists()


def test_nobody_makes_or_revokes_the_keys_of_another(client, anna):
    bo = create_account("bo", is_bot=True)
    create_key(bo, "His")
    for holder in (bo, anna):
        order(client, "revoke", holder=holder.pk, key=Key.objects.get().pk)
    order(client, "key", holder=bo.pk, name="Mine")
    order(client, "delete-bot", holder=bo.pk)
    assert [key.name for key in Key.objects.all()] == ["His"]


def test_a_bot_is_marked_unranked_and_shares_its_owners_fate(client, anna, score):
    assert "ghk_" in order(client, "bot", name="Rex").text
    bot = anna.bots.get()
    score(bot, 7)
    assert (bot.name, bot.name_locked, Standing.objects.count()) == ("Rex [bot]", True, 0)
    assert not bot.user.has_usable_password()
    set_banned(anna, True)
    assert anna.bots.get().banned
    set_banned(anna, False)
    client.post("/profile/delete/")
    assert [model.objects.count() for model in (Player, User, Key)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("name", "cause"), [("ANNA", "is taken"), ("a b", "no spaces"), ("", "no spaces")]
)
def test_a_bad_username_for_a_bot_is_explained(client, anna, name, cause):
    assert cause in order(client, "bot", name=name).text


def test_a_player_has_only_a_few_bots(client, anna):
    answers = [order(client, "bot", name=f"rex{number}") for number in range(MAX_BOTS + 1)]
    assert ("at most 5 bots" in answers[-1].text, anna.bots.count()) == (True, MAX_BOTS)


@pytest.mark.django_db(transaction=True)
def test_the_command_prints_only_the_key_and_makes_the_account_once():
    def run(*arguments):
        call_command("create_key", *arguments, stdout=(out := io.StringIO()))
        return out.getvalue()

    keys = [run("rex", "--bot"), run("rex"), run("anna")]
    assert all(re.fullmatch(r"ghk_[A-Za-z0-9]{32}\n", key) for key in keys)
    players = Player.objects.order_by("pk")
    assert [(each.name, each.keys.count()) for each in players] == [("rex [bot]", 2), ("anna", 1)]
    with pytest.raises(CommandError, match="a person's account"):
        run("anna", "--bot")


def test_a_blocked_word_is_in_no_new_name_however_it_is_spelt(
    admin_client, client, guest, monkeypatch
):
    monkeypatch.setattr(block_list, "_words", None)
    admin_client.post("/admin/gamehall/blockedword/add/", {"word": "Dörk"})
    for name in ("xDORKx", "d.ö r-k", "ｄｏｒｋ"):
        for browser in (client, Client()):
            for path in ("/hall/name", "/hall/ticket"):
                assert "that word" in browser.post(path, {"name": name}).text
    fields = {"username": "dork1", "password1": "fig-71-xy", "password2": "fig-71-xy"}
    assert "that word" in client.post("/accounts/signup/", fields).text
    assert "A title cannot hold that word" in client.post("/night/", {"title": "Dork night"}).text
    assert client.post("/hall/name", {"name": "Dora"}).status_code == 302


def test_only_a_bot_account_is_called_bot(admin_client, client, guest):
    for browser in (client, Client()):
        for path in ("/hall/name", "/hall/ticket"):
            assert "marks a bot" in browser.post(path, {"name": "Pip [bot]"}).text
    chess = {"username": "Pip [bot]", "difficulty": 1, "color": "w"}
    form = Client().post("/game", chess, headers={"Accept": "text/html"})
    assert ("marks a bot" in form.text, 'value="Pip [bot]"' in form.text) == (True, True)
    bot = create_account("rex", is_bot=True)
    admin_client.post(f"/admin/gamehall/player/{bot.pk}/change/", {"name": "Pip [bot]"})
    assert list(Player.objects.filter(name__startswith="Pip")) == [bot]
