"""The session engine: Django's database sessions, stored as `LoginSession`.

A *short login* ends on the server, after `SHORT_LOGIN_IDLE` without use and at the latest after
`SHORT_LOGIN_MAX`. A guest and a ban belong to the browser, and outlast every login in it.
"""

from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from asgiref.sync import sync_to_async
from django.contrib import auth
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from gamehall.database import release_connection
from gamehall.identity.models import LoginSession, Player

GUEST_KEY = "player"
BAN_KEY = "ban"
"""The id of a banned player who has left this browser."""
FOCUS_KEY = "focus"
"""The id of the focus that a pupil was under as they logged out of this browser."""
USE_STORED_EVERY = timedelta(minutes=5)
GUEST_COOKIE_AGE = timedelta(days=400)
"""The most that Chrome allows."""
UNTAGGED_COOKIE = "sessionid"
"""Browsers hold the sessions of release 1.0.0 under this name, as they may those of other sites."""


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key)
        self._short_login: LoginSession | None = None
        """Holds the two times of a short login, which are columns and no part of the data."""

    @classmethod
    def get_model_class(cls) -> type[LoginSession]:
        return LoginSession

    @property
    def login_ends(self) -> datetime | None:
        """None unless the session has been read and holds a short login."""
        return self._short_login.login_ends if self._short_login else None

    def begin_short_login(self) -> None:
        now = timezone.now()
        self._short_login, self.modified = LoginSession(login_began=now, login_used=now), True

    def note_use(self) -> None:
        """Put off the end of a short login. The data is not saved: another tab may change it."""
        login, now = self._short_login, timezone.now()
        if login and login.login_used and abs(now - login.login_used) >= USE_STORED_EVERY:
            login.login_used = now
            row = self.create_model_instance(dict(self.items()))
            same_login = LoginSession.objects.filter(pk=row.pk, user=row.user_id)
            same_login.update(login_used=now, expire_date=row.expire_date)

    def get_expiry_age(self, **options: Any) -> int:
        """The cookie's. A guest's outlasts the row, which pruning renews for a guest it keeps."""
        age_s: int = super().get_expiry_age(**options)
        return max(age_s, int(GUEST_COOKIE_AGE.total_seconds())) if GUEST_KEY in self else age_s

    def load(self) -> dict[str, Any]:
        row = _row_of(self.session_key).filter(expire_date__gt=timezone.now()).first()
        if row is None:
            self._session_key = None
            return {}
        data: dict[str, Any] = self.decode(row.session_data)
        if row.has_login_ended:
            return {key: data[key] for key in (GUEST_KEY, BAN_KEY) if key in data}
        self._short_login = row if row.login_ends else None
        return data

    async def aload(self) -> dict[str, Any]:
        return await sync_to_async(self.load)()

    def exists(self, session_key: str) -> bool:
        return _row_of(session_key).exists()

    def delete(self, session_key: str | None = None) -> None:
        if row := _row_of(session_key or self.session_key).first():
            row.delete()

    def create_model_instance(self, data: dict[str, Any]) -> LoginSession:
        return self._label(super().create_model_instance(data), data)

    async def acreate_model_instance(self, data: dict[str, Any]) -> LoginSession:
        return self._label(await super().acreate_model_instance(data), data)

    def flush(self) -> None:
        """Every kind of logout ends here."""
        guests = Player.objects.filter(pk__in=[self.get(GUEST_KEY)], user=None)
        kept = {GUEST_KEY: guests.first(), BAN_KEY: self._banned_player()}
        focus = {FOCUS_KEY: self[FOCUS_KEY]} if FOCUS_KEY in self else {}
        super().flush()
        self._short_login = None
        self.update({key: player.pk for key, player in kept.items() if player} | focus)

    async def aflush(self) -> None:
        await sync_to_async(self.flush)()

    def _banned_player(self) -> Player | None:
        was_here = Q(pk__in=[self.get(BAN_KEY), self.get(GUEST_KEY)])
        was_here |= Q(user__in=[self.get(auth.SESSION_KEY)])
        return Player.objects.filter(was_here, banned=True).first()

    def _label(self, row: Any, data: dict[str, Any]) -> LoginSession:
        assert isinstance(row, LoginSession)
        row.id = public_id(row.session_key)
        row.user_id = data.get(auth.SESSION_KEY)
        row.player_id = data.get(GUEST_KEY) or data.get(BAN_KEY)
        if login := self._short_login:
            row.login_began, row.login_used = login.login_began, login.login_used
        if row.login_ends and row.player_id is None:
            row.expire_date = row.login_ends
        return row


class SessionMiddleware(middleware.SessionMiddleware):
    """Moves a session of this hall from `UNTAGGED_COOKIE` to the hall's own cookie."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        untagged = request.COOKIES.get(UNTAGGED_COOKIE)
        if untagged and request.session.session_key is None:
            request.session = SessionStore(untagged)
            request.session.modified = bool(request.session.keys())
            # The view may go on to wait for an engine, and need the database no further.
            release_connection()


def public_id(session_key: str) -> str:
    return sha256(session_key.encode()).hexdigest()[:32]


def _row_of(session_key: str | None) -> QuerySet[LoginSession]:
    """By the key's hash, which is all that a backup keeps of a session that held a login."""
    sessions = LoginSession.objects
    return sessions.filter(pk=public_id(session_key)) if session_key else sessions.none()
