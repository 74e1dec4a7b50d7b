"""Login cards: a password of short words, and a code for a QR code. Only hashes are stored.

A card is worked out from the random secret of its sheet, which the teacher's form carries. So a
reload shows the same sheet again, and does not void the one that was just printed.
"""

from base64 import urlsafe_b64encode
from collections.abc import Iterable
from importlib.resources import files
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils.crypto import get_random_string, salted_hmac

from gamehall.classes.models import Pupil
from gamehall.identity.keys import digest_of
from gamehall.identity.passwords import keep_sessions
from gamehall.personal_data.revoking import sign_out_everywhere

WORDS = files(__package__).joinpath("words.txt").read_text(encoding="utf-8").split()
SHEET_SECRET_LENGTH = 32


class Card(NamedTuple):
    password: str
    code: str

    @property
    def digest(self) -> str:
        return digest_of(self.code)


def new_sheet() -> str:
    return get_random_string(SHEET_SECRET_LENGTH)


def card_on(sheet: str, username: str) -> Card:
    """Three words and two digits are 30 bits, which the limits on logins guard for years."""
    random = salted_hmac("gamehall.cards", f"{sheet} {username}", algorithm="sha256").digest()
    number, words = int.from_bytes(random[:16]), []
    for _ in range(3):
        number, index = divmod(number, len(WORDS))
        words.append(WORDS[index])
    code = urlsafe_b64encode(random[16:]).decode().rstrip("=")
    return Card("-".join([*words, str(10 + number % 90)]), code)


def cards_of(sheet: str, pupils: Iterable[Pupil]) -> list[tuple[Pupil, Card]]:
    """Those pupils whose valid card is on this sheet."""
    cards = ((pupil, card_on(sheet, pupil.username)) for pupil in pupils)
    return [(pupil, card) for pupil, card in cards if card.digest == pupil.card_digest]


def holder_of(code: str) -> User | None:
    return User.objects.filter(player__pupil__card_digest=digest_of(code), is_active=True).first()


def replace_cards(sheet: str, pupils: Iterable[Pupil], *, are_lost: bool) -> None:
    """A pupil who has had a newer card since they were read keeps that.

    Whoever has found a lost card is put out. Otherwise logins, games and keys all go on.
    """
    for pupil in pupils:
        card = card_on(sheet, pupil.username)
        # Hashing is slow, so it happens before the transaction takes the database's write lock.
        password = make_password(card.password)
        with transaction.atomic():
            holder = Pupil.objects.filter(pk=pupil.pk, card_number=pupil.card_number)
            if holder.update(card_digest=card.digest, card_number=F("card_number") + 1):
                _change_password(pupil, password, are_lost)


def _change_password(pupil: Pupil, hashed: str, signs_out: bool) -> None:
    account = User.objects.filter(player=pupil.player)
    before = account.first()
    account.update(password=hashed)
    if signs_out:
        sign_out_everywhere(pupil.player)
    elif before:
        keep_sessions(before, account.get())
