"""The session engine: Django's database sessions, stored as `LoginSession`."""

from hashlib import sha256
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends import db

from gamehall.identity import players
from gamehall.identity.models import LoginSession


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[LoginSession]:
        return LoginSession

    def create_model_instance(self, data: dict[str, Any]) -> LoginSession:
        return _label(super().create_model_instance(data), data)

    async def acreate_model_instance(self, data: dict[str, Any]) -> LoginSession:
        return _label(await super().acreate_model_instance(data), data)


def _label(session: Any, data: dict[str, Any]) -> LoginSession:
    assert isinstance(session, LoginSession)
    session.id = sha256(session.session_key.encode()).hexdigest()[:32]
    session.user_id = data.get(auth.SESSION_KEY)
    session.player_id = data.get(players.SESSION_KEY)
    return session
