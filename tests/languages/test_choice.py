"""Who is answered in which language."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from gamehall.config.languages import find_languages
from gamehall.identity.keys import create_account

pytestmark = pytest.mark.django_db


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
    user = create_account("anna").user
    user.set_password("a long password")
    user.save()
    client.force_login(user)
    client.post("/language/", {"language": "ru"})
    shared = Client()
    shared.post("/accounts/login/", {"username": "anna", "password": "a long password"})
    assert language_of(shared, "de") == "ru"
    shared.post("/accounts/logout/")
    assert language_of(shared, "de") == "de"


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
