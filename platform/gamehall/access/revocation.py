"""Ends the open connections of whoever has lost their way in, on every node."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from gamehall.access.credentials import Credentials, session_key_in
from gamehall.access.focus import Target, allowances
from gamehall.access.focus.guards import Sender, accounts_of, login_in
from gamehall.access.gate import gate
from gamehall.access.reach import check_reach
from gamehall.database import in_database
from gamehall.identity.models import Key, LoginSession, Player
from gamehall.identity.sessions import public_id
from gamehall.identity.tickets import LOGGED_OUT, check_ticket
from gamehall.live import rooms
from gamehall.periodic import attempt_soon
from gamehall.refusal import Refused, Unavailable
from gamehall.web import Scope

TABLE = "player"
RIGHTS_TABLE = "account-rights"
AT_A_TIME = 500

End = Callable[[Refused], None]


class Connections:
    """Checks a player's connections when told of a change, and all of them now and then."""

    def __init__(self) -> None:
        self._open: dict[End, Credentials] = {}
        self._scopes: dict[End, Scope] = {}
        self._targets: dict[End, Target] = {}
        self._roomless: dict[End, str] = {}
        """With the `public_id` of the session in their cookie."""
        self._found_by_last_sweep: set[End] = set()
        rooms.changes.listen(TABLE, lambda player_id: attempt_soon(partial(self.check, player_id)))
        rooms.changes.listen(RIGHTS_TABLE, lambda user: attempt_soon(partial(self._readmit, user)))

    def watch(
        self,
        credentials: Credentials,
        end: End,
        scope: Scope | None = None,
        target: Target | None = None,
        *,
        needs_room: bool = True,
    ) -> None:
        """`end` is called with the reason, unless `unwatch` comes first."""
        self._open[end] = credentials
        if scope is not None:
            self._scopes[end] = scope
            if not needs_room and (session_key := session_key_in(scope)):
                self._roomless[end] = public_id(session_key)
        if target is not None:
            self._targets[end] = target

    def unwatch(self, end: End) -> None:
        self._open.pop(end, None)
        self._scopes.pop(end, None)
        self._targets.pop(end, None)
        self._roomless.pop(end, None)

    def check_reach(self) -> None:
        """End this node's sockets to a game that is hidden, or from a device that is shut out."""
        for end, scope in [*self._scopes.items()]:
            try:
                check_reach(scope)
            except Refused as refusal:
                self.unwatch(end)
                end(refusal)

    async def check_focus(self) -> None:
        """End this node's sockets and streams that a focus leaves out."""
        shut = {
            end: each for end, each in self._targets.items() if allowances.is_shut_to_some(each)
        }
        tickets = {end: self._open[end].ticket for end in shut}
        logins = {end: login_in(self._scopes[end]) for end in shut if end in self._scopes}
        accounts = await in_database(accounts_of, set(logins.values()))
        refused = {}
        for end, ticket in tickets.items():
            sender = Sender(ticket.player_id if ticket else None, accounts.get(logins.get(end)))
            if refusal := sender.refusal_at(shut[end]):
                refused[end] = refusal
        self._end(refused)

    def player_changed(self, player_id: int) -> None:
        """Call this beside the write that may have revoked something of the player's."""
        rooms.changes.announce(TABLE, player_id)

    def rights_changed(self, user_id: int) -> None:
        """Has an account's sockets that only follow feeds connect again, to be admitted anew."""
        rooms.changes.announce(RIGHTS_TABLE, user_id)

    async def _readmit(self, user_id: int) -> None:
        sessions = await in_database(LoginSession.objects.filter(user=user_id).in_bulk)
        self._end({end: Unavailable() for end, each in self._roomless.items() if each in sessions})

    async def check(self, player_id: int) -> None:
        theirs = [
            (end, each)
            for end, each in self._open.items()
            if each.ticket and each.ticket.player_id == player_id
        ]
        self._end(await _revoked_among(theirs))

    async def sweep(self) -> None:
        """Ends what two sweeps in a row find revoked, since no announcement has ended it.

        The first may come between a ban and its word to the rooms, which close their own sockets.
        """
        revoked = await _revoked_among([*self._open.items()])
        self._end({end: why for end, why in revoked.items() if end in self._found_by_last_sweep})
        self._found_by_last_sweep = revoked.keys() & self._open.keys()

    def _end(self, revoked: dict[End, Refused]) -> None:
        for end, why in revoked.items():
            if end in self._open:
                self.unwatch(end)
                end(why)


async def _revoked_among(watched: list[tuple[End, Credentials]]) -> dict[End, Refused]:
    revoked: dict[End, Refused] = {}
    for start in range(0, len(watched), AT_A_TIME):
        batch = dict(watched[start : start + AT_A_TIME])
        found = await in_database(_find_revoked, set(batch.values()))
        revoked |= {end: found[each] for end, each in batch.items() if each in found}
    return revoked


def _find_revoked(watched: Collection[Credentials]) -> dict[Credentials, Refused]:
    tickets = [each.ticket for each in watched if each.ticket]
    players = Player.objects.select_related("user").in_bulk({t.player_id for t in tickets})
    keys = Key.objects.in_bulk({t.key_id for t in tickets if t.key_id})
    sessions = LoginSession.objects.filter(pk__in={each.session_id for each in watched})
    logins = {each.pk for each in sessions if each.user_id and not each.has_login_ended}
    revoked = {}
    for each in watched:
        try:
            ticket = each.ticket
            player = check_ticket(ticket, players.get(ticket.player_id), keys) if ticket else None
            if each.session_id and each.session_id not in logins:
                raise Refused("unauthorized", LOGGED_OUT)
            if gate.is_shut and not (each.session_id or (player and player.user)):
                # An open hall asks for no login, so this may be a member, who then comes back.
                raise Unavailable("This hall is for members now. Connect again.")
        except Refused as refusal:
            revoked[each] = refusal
    return revoked


connections = Connections()


@receiver(post_delete, sender=LoginSession)
def check_after_logout(instance: LoginSession, **_: Any) -> None:
    if instance.user_id is not None:
        for player_id in Player.objects.filter(user=instance.user_id).values_list("pk", flat=True):
            connections.player_changed(player_id)
