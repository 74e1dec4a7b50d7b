"""The session engine: Django's database sessions, stored as `LoginSession`."""

from hashlib import sha256
from typing import Any

from asgiref.sync import sync_to_async
from django.contrib import auth
from django.contrib.sessions.backends import db
from django.db.models import Q

from gamehall.identity.models import LoginSession, Player

GUEST_KEY = "player"
BAN_KEY = "ban"
"""The id of a banned player who has left this browser."""


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[LoginSession]:
        return LoginSession

    def create_model_instance(self, data: dict[str, Any]) -> LoginSession:
        return _label(super().create_model_instance(data), data)

    async def acreate_model_instance(self, data: dict[str, Any]) -> LoginSession:
        return _label(await super().acreate_model_instance(data), data)

    def flush(self) -> None:
        """Every kind of logout ends here. A guest and a ban belong to the browser, and stay."""
        guests = Player.objects.filter(pk__in=[self.get(GUEST_KEY)], user=None)
        kept = {GUEST_KEY: guests.first(), BAN_KEY: self._banned_player()}
        super().flush()
        self.update({key: player.pk for key, player in kept.items() if player})

    async def aflush(self) -> None:
        await sync_to_async(self.flush)()

    def _banned_player(self) -> Player | None:
        was_here = Q(pk__in=[self.get(BAN_KEY), self.get(GUEST_KEY)])
        was_here |= Q(user__in=[self.get(auth.SESSION_KEY)])
        return Player.objects.filter(was_here, banned=True).first()


def public_id(session_key: str) -> str:
    return sha256(session_key.encode()).hexdigest()[:32]


def _label(session: Any, data: dict[str, Any]) -> LoginSession:
    assert isinstance(session, LoginSession)
    session.id = public_id(session.session_key)
    session.user_id = data.get(auth.SESSION_KEY)
    session.player_id = data.get(GUEST_KEY) or data.get(BAN_KEY)
    return session
