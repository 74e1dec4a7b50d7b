"""Short codes with which a class logs in when its cards' QR codes lead to an old address."""

import unicodedata
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction

from gamehall.classes.models import Pupil
from gamehall.identity.models import LoginSession, OneTimeCode
from gamehall.identity.one_time_codes import Purpose, find_code, issue_code, open_codes, use_up
from gamehall.personal_data.revoking import sign_out_everywhere
from gamehall.waits import past

ARRIVED_WITHIN = timedelta(hours=1)
"""An earlier login may have been at the old address, whose cookie the browser no longer sends."""


class Arrival(NamedTuple):
    pupil: Pupil
    code: OneTimeCode | None
    is_in: bool

    @property
    def spaced_code(self) -> str:
        digits = self.code.code if self.code else ""
        return " ".join(digits[start : start + 3] for start in range(0, len(digits), 3))


def arrivals_of(pupils: Sequence[Pupil]) -> list[Arrival]:
    accounts = [pupil.player.user_id for pupil in pupils]
    codes = {code.user_id: code for code in open_codes(Purpose.LOGIN).filter(user__in=accounts)}
    logins = LoginSession.objects.filter(user__in=accounts, login_began__range=past(ARRIVED_WITHIN))
    arrived = set(logins.values_list("user", flat=True))
    return [
        Arrival(pupil, codes.get(pupil.player.user_id), pupil.player.user_id in arrived)
        for pupil in sorted(pupils, key=lambda pupil: pupil.player.name.casefold())
    ]


@transaction.atomic
def give_codes(pupils: Sequence[Pupil]) -> None:
    """To those who have none. No code lasts longer for being asked for again."""
    holders = set(open_codes(Purpose.LOGIN).values_list("user", flat=True))
    for pupil in pupils:
        if (account := pupil.player.user) and account.pk not in holders:
            issue_code(Purpose.LOGIN, account)


@transaction.atomic
def take_back(pupil: Pupil) -> None:
    """Someone else has logged in with the pupil's code: put them out, and give a new one."""
    sign_out_everywhere(pupil.player)
    give_codes([pupil])


def redeem(typed: str) -> User | None:
    """Whose code this was. It is used up."""
    code = find_code(Purpose.LOGIN, digits_in(typed))
    return code.user if code and code.user and code.user.is_active and use_up(code) else None


def digits_in(typed: str) -> str:
    return "".join(filter(str.isdecimal, unicodedata.normalize("NFKC", typed)))
