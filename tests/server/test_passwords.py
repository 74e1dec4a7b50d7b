"""How passwords are hashed, and that stored ones keep working."""

import threading
from concurrent.futures import ThreadPoolExecutor

import argon2
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.contrib.auth.models import User
from django.test import Client

from gamehall import settings as hall_settings
from gamehall.identity import passwords

LOGIN = {"username": "anna", "password": "a long secret"}
OWASP = "argon2$argon2id$v=19$m=19456,t=2,p=1$"


@pytest.fixture(autouse=True)
def real_hashers(settings):
    settings.PASSWORD_HASHERS = hall_settings.PASSWORD_HASHERS


@pytest.fixture
def anna(db):
    stored = PBKDF2PasswordHasher().encode(LOGIN["password"], "salt" * 6, iterations=1000)
    return User.objects.create(username="anna", password=stored)


def logged_in(user):
    device = Client()
    device.force_login(user)
    return device


def is_logged_in(device):
    return device.get("/accounts/password/").status_code == 200


def test_a_stored_password_is_hashed_anew_at_login_and_other_devices_stay_in(anna, client):
    phone = logged_in(anna)
    assert client.post("/accounts/login/", LOGIN | {"password": "wrong"}).status_code == 200
    assert User.objects.get().password == anna.password
    assert client.post("/accounts/login/", LOGIN).status_code == 302
    assert User.objects.get().password.startswith(OWASP)
    assert is_logged_in(client) and is_logged_in(phone)
    assert Client().post("/accounts/login/", LOGIN).status_code == 302


def test_a_new_password_logs_the_other_devices_out(anna):
    phone = logged_in(anna)
    anna.set_password("another secret")
    anna.save(update_fields=["password"])
    assert not is_logged_in(phone)


def test_a_rehash_lets_no_session_of_an_earlier_password_back_in(anna, client):
    stolen = logged_in(anna)
    User.objects.update(password=PBKDF2PasswordHasher().encode("new secret", "pepper" * 4, 1000))
    assert client.post("/accounts/login/", LOGIN | {"password": "new secret"}).status_code == 302
    assert not is_logged_in(stolen)


def test_only_the_hashing_threads_hash(monkeypatch):
    hash_secret, threads = argon2.low_level.hash_secret, set()

    def watched(*args, **kwargs):
        threads.add(threading.current_thread())
        return hash_secret(*args, **kwargs)

    monkeypatch.setattr(argon2.low_level, "hash_secret", watched)
    with ThreadPoolExecutor(8) as pool:
        assert all(each.startswith(OWASP) for each in pool.map(make_password, "abcdefgh"))
    assert 0 < len(threads) <= passwords.HASHES_AT_ONCE
