"""Who is answered in which language."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from gamehall.config.languages import find_languages
from gamehall.identity.keys import create_account
from gamehall.identity.models import Player

pytestmark = pytest.mark.django_db


def account(username, language=""):
    """The fields that log it in."""
    player = create_account(username)
    player.user.set_password("a long password")
    player.user.save()
    Player.objects.filter(pk=player.pk).update(language=language)
    return {"username": username, "password": "a long password"}


def language_of(client, accepted=""):
    page = client.get("/", headers={"Accept-Language": accepted})
    return page.text.partition('<html lang="')[2][:2]


@pytest.mark.parametrize(
    ("accepted", "shown"),
    [("de-AT,en;q=0.5", "de"), ("fr,ko;q=0.8,en;q=0.7", "ko"), ("en-GB", "en"), ("fr", "ru")]
    + [(any_language, "ru") for any_language in ("", "*", "fr,*;q=0.5", "d" * 2000)]
    + [(junk, "en") for junk in ("../de", "de;q=x")],
)
def test_the_browsers_language_comes_before_the_halls_default(client, settings, accepted, shown):
    settings.DEFAULT_LANGUAGE = "ru"
    assert language_of(client, accepted) == shown


def test_a_choice_comes_before_the_browsers_language_until_it_is_taken_back(client):
    answer = client.post("/language/", {"language": "ko", "next": "/profile/"})
    assert (answer["Location"], language_of(client, "de")) == ("/profile/", "ko")
    answer = client.post("/language/", {"language": "", "next": "//elsewhere.test/"})
    assert (answer["Location"], language_of(client, "de")) == ("/", "de")


def test_a_choice_follows_the_account_and_leaves_with_it(client):
    login = account("anna")
    client.post("/accounts/login/", login)
    client.post("/language/", {"language": "ru"})
    shared = Client()
    shared.post("/accounts/login/", login)
    assert language_of(shared, "de") == "ru"
    shared.post("/accounts/logout/")
    assert language_of(shared, "de") == "de"


@pytest.mark.parametrize("first", ["visitor", "guest", "account"])
@pytest.mark.parametrize(("own", "shown"), [("", "de"), ("ru", "ru")])
def test_a_login_never_inherits_the_last_persons_choice(client, first, own, shown):
    if first == "guest":
        client.post("/hall/name", {"name": "Min"})
    elif first == "account":
        client.post("/accounts/login/", account("min"))
    client.post("/language/", {"language": "ko"})
    client.post("/accounts/login/", account("anna", own))
    assert language_of(client, "de") == shown
    client.post("/accounts/logout/")
    assert language_of(client, "de") == ("ko" if first == "guest" else "de")


def test_a_choice_on_the_login_page_is_of_whoever_logs_in_there(client):
    way_back = {"next": "/accounts/login/?next=/profile/"}
    login_page = client.post("/language/", {"language": "ko", **way_back})["Location"]
    assert client.post(login_page, account("min"))["Location"] == "/profile/"
    assert (language_of(client, "de"), Player.objects.get().language) == ("ko", "ko")


def test_a_guest_who_sets_a_password_keeps_their_choice(client):
    client.post("/language/", {"language": "ko"})
    client.post("/hall/name", {"name": "Min"})
    passwords = dict.fromkeys(["password1", "password2"], "a long password")
    client.post("/accounts/signup/", {"username": "min", **passwords})
    assert (Player.objects.get().user.username, language_of(client, "de")) == ("min", "ko")


def test_the_scripts_catalogue_is_fetched_once_and_never_in_english(client):
    assert "catalog.js" not in client.get("/").text
    page = client.get("/", headers={"Accept-Language": "de"}).text
    query = page.partition("/hall/catalog.js")[2].partition('"')[0].replace("&amp;", "&")
    script = client.get(f"/hall/catalog.js{query}")
    assert "immutable" in script["Cache-Control"]
    assert "Keine Verbindung" in script.text
    assert "Cache-Control" not in client.get("/hall/catalog.js?language=de&v=older")


def test_a_default_that_the_hall_lacks_is_refused_at_the_start(settings):
    with pytest.raises(ImproperlyConfigured, match="one of en, de, ko, ru"):
        find_languages(settings.LOCALE_PATHS, "fr")
