"""The hall has moved to another address: the class's page, login codes, and new cards."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from gamehall.classes.cards import new_sheet
from gamehall.identity.keys import create_key
from gamehall.models import Key, OneTimeCode
from gamehall.web import addresses
from gamehall.web.node import this_node

MOVED = "The hall has a new address"


@pytest.fixture
def network(monkeypatch):
    """The list of the addresses of a hall that lets other devices in."""
    own = ["192.0.2.7"]
    monkeypatch.setattr(this_node, "bound_to", ("0.0.0.0", 8080))
    monkeypatch.setattr(addresses, "own_addresses", lambda _: list(own))
    return own


def print_cards(teacher, classroom, host="localhost:8080", **fields):
    cards = [f"{pupil.pk}:{pupil.card_number}" for pupil in classroom.pupils.all()]
    fields |= {"sheet": new_sheet(), "card": cards}
    return teacher.post(f"/classes/{classroom.pk}/cards", fields, headers={"Host": host}).text


def page_of(teacher, classroom):
    return teacher.get(classroom.get_absolute_url(), headers={"Host": "localhost:8080"}).text


def codes_of(teacher, classroom, **fields):
    """By hall name, after a press of the button."""
    page = teacher.post(f"/classes/{classroom.pk}/join/", fields, follow=True).text
    return dict(re.findall(r"<bdi>(\w+)</bdi></b>\s*<button[^\n]*>([\d ]{11})<", page))


def who_gets_in_with(code, client=None, **options):
    client = client or Client()
    answer = client.post("/code/", {"code": code}, **options)
    return client.get("/").context["hall_player"].name if answer.status_code == 302 else None


def test_the_page_notices_another_address_or_port(teacher, class_7b, network, monkeypatch):
    assert "http://192.0.2.7:8080" in print_cards(teacher, class_7b)
    network.insert(0, "192.0.2.99")
    assert MOVED not in page_of(teacher, class_7b)
    network.pop()
    assert MOVED in page_of(teacher, class_7b)
    print_cards(teacher, class_7b, moved="")
    assert MOVED not in page_of(teacher, class_7b)
    monkeypatch.setattr(this_node, "bound_to", ("0.0.0.0", 8081))
    assert MOVED in page_of(teacher, class_7b)


def test_cards_with_the_computers_name_outlast_its_address(teacher, class_7b, network):
    print_cards(teacher, class_7b, host="laptop.local:8080")
    network[:] = ["192.0.2.99"]
    assert MOVED not in page_of(teacher, class_7b)


def test_a_laptop_on_no_network_is_told_so_and_is_offered_no_cards(teacher, class_7b, network):
    print_cards(teacher, class_7b)
    network.clear()
    page = page_of(teacher, class_7b)
    assert "is on no network" in page and MOVED not in page


def test_cards_with_the_new_address_end_no_login_and_no_key(teacher, class_7b, ann, network):
    create_key(ann.player, "bot")
    sheet = print_cards(teacher, class_7b, moved="")
    assert ann.client.get("/profile/").status_code == 200
    assert Key.objects.count() == 1
    assert Client().post("/card/", {"code": ann.card.code}).status_code == 403
    fields = {"username": "ann", "password": re.search(r'"password"[^>]*>(.+?)<', sheet)[1]}
    assert Client().post("/accounts/login/", fields).status_code == 302


def test_a_code_logs_its_own_pupil_in_once(teacher, class_7b):
    codes = codes_of(teacher, class_7b)
    assert codes_of(teacher, class_7b) == codes
    assert "I have a login code" in Client().get("/accounts/login/").text
    assert [who_gets_in_with(codes["Ann"]) for _ in range(2)] == ["Ann", None]
    full_width = "".join(chr(ord(digit) + 0xFEE0) for digit in codes["Otto"].replace(" ", ""))
    assert who_gets_in_with(full_width) == "Otto"
    assert codes_of(teacher, class_7b) == {}
    assert "I have a login code" not in Client().get("/accounts/login/").text


def test_a_code_lasts_a_quarter_of_an_hour_however_often_it_is_asked_for(teacher, class_7b):
    codes = codes_of(teacher, class_7b)
    OneTimeCode.objects.update(expires=F("expires") - timedelta(minutes=14))
    assert codes_of(teacher, class_7b) == codes
    assert who_gets_in_with(codes["Ann"]) == "Ann"
    OneTimeCode.objects.update(expires=F("expires") - timedelta(minutes=1))
    assert who_gets_in_with(codes["Otto"]) is None
    assert who_gets_in_with(codes_of(teacher, class_7b)["Otto"]) == "Otto"


def test_a_code_ends_with_a_login_by_card_and_with_a_lost_card(teacher, class_7b):
    codes = codes_of(teacher, class_7b)
    Client().post("/card/", {"code": class_7b.cards["Ann"].code})
    assert who_gets_in_with(codes["Ann"]) is None
    print_cards(teacher, class_7b)
    assert who_gets_in_with(codes["Otto"]) is None


def test_the_teacher_takes_an_account_back_from_a_classmate(teacher, class_7b):
    classmate, ann = Client(), class_7b.pupils.get(given_name="Ann")
    assert who_gets_in_with(codes_of(teacher, class_7b)["Ann"], classmate) == "Ann"
    fresh = codes_of(teacher, class_7b, take_back=ann.pk)["Ann"]
    assert classmate.get("/").status_code == 302
    assert who_gets_in_with(fresh) == "Ann"


def test_only_the_classs_teacher_gets_its_codes(class_7b, ann, new_teacher):
    path = f"/classes/{class_7b.pk}/join/"
    for client, refusal in ((Client(), 302), (ann.client, 403), (new_teacher("other"), 404)):
        assert client.get(path).status_code == refusal
        assert client.post(path, headers={"Accept": "text/html"}).status_code == refusal
    assert not OneTimeCode.objects.exists()


@pytest.mark.parametrize(
    ("tries", "guesser"),
    [
        (10, lambda n: ("a" * 32, "192.0.2.1")),
        (100, lambda n: (f"{n:032}", "192.0.2.1")),
        (300, lambda n: (f"{n:032}", f"192.0.2.{n % 200}")),
    ],
    ids=["one browser", "one address", "many addresses"],
)
def test_past_the_limit_even_the_right_guess_is_refused(
    teacher, class_7b, settings, tries, guesser
):
    right = codes_of(teacher, class_7b)["Ann"]

    def guess(number, code):
        client, (cookie, address) = Client(), guesser(number)
        client.cookies[settings.CSRF_COOKIE_NAME] = cookie
        return client.post("/code/", {"code": code}, REMOTE_ADDR=address).status_code

    assert {guess(number, "1") for number in range(tries)} == {403}
    assert guess(tries, right) == 429
