"""Has this node hold what the database says: who is under a focus, and what they must leave."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from gamehall.access.focus import Allowance, allowances
from gamehall.access.focus.allowances import Held
from gamehall.access.revocation import connections
from gamehall.classes import calls
from gamehall.classes.models import Teacher
from gamehall.database import in_database
from gamehall.events.live.feeds import call_feed
from gamehall.focus.choices import allowance_of
from gamehall.focus.clock import keep_time
from gamehall.focus.models import Focus
from gamehall.games import GameConfig, started_games
from gamehall.games.visibility import package_of
from gamehall.identity.models import Player
from gamehall.live import rooms
from gamehall.live.changes import Change
from gamehall.periodic import attempt, attempt_soon
from gamehall.refusal import gettext_noop

TABLE = "focus"
CALLED_AWAY = gettext_noop("Your teacher has set a focus. What you have played so far is kept.")


def read_held() -> dict[int, Held]:
    """By player id. Of a pupil's several classes, the one with the newest focus holds them."""
    held: dict[int, Held] = {}
    for focus in Focus.objects.running().select_related("classroom", "assignment").order_by("pk"):
        allowance = allowance_of(focus)
        teaches = Q(user__in=Teacher.objects.values("user")) | Q(user__is_superuser=True)
        pupils = focus.classroom.players().exclude(teaches).values("pk")
        with_bots = Player.objects.filter(Q(pk__in=pupils) | Q(owner__in=pupils))
        held |= {pk: Held(user, allowance) for pk, user in with_bots.values_list("pk", "user")}
    return held


class Holder:
    def __init__(self) -> None:
        self._reads, self._last_read = count(1), 0
        self._enforced: Mapping[int, Allowance] = {}
        self._following = asyncio.Lock()
        for table in (TABLE, calls.TABLE):
            rooms.changes.listen(table, lambda _: attempt_soon(self.follow))

    def load(self) -> None:
        """Shuts the doors. Any thread may call it, and a read never replaces a later one."""
        number, held = next(self._reads), read_held()
        if number > self._last_read:
            self._last_read = number
            allowances.replace(held)

    async def follow(self) -> None:
        """Also brings out whoever is behind those doors.

        A server repeats this, which notices the end of a focus, a pupil who has joined or left a
        class, an edited assignment, and a change that was lost between two nodes.
        """
        async with self._following:
            await in_database(self._check_and_load)
            before, now = self._enforced, allowances.by_player
            changed = {pk for pk in {*before, *now} if before.get(pk) != now.get(pk)}
            for player_id in changed:
                # Each node tells its own pages, once it holds what they will then ask for.
                rooms.changes.deliver(Change(call_feed.table, player_id))
            kept_out = _kept_out(now)
            for game, player_ids in kept_out.items():
                await attempt(partial(in_database, game.pause_games, player_ids))
            if newly_held := changed & now.keys():
                for game, player_ids in kept_out.items():
                    kinds = [kind.kind for kind in game.room_kinds()]
                    await rooms.excuse(player_ids & newly_held, kinds, CALLED_AWAY)
                await connections.check_focus()
            self._enforced = now

    def _check_and_load(self) -> None:
        keep_time()
        self.load()


def _kept_out(by_player: Mapping[int, Allowance]) -> dict[GameConfig, set[int]]:
    found = defaultdict(set)
    for game in started_games():
        for player_id, allowance in by_player.items():
            if package_of(game) not in allowance.packages:
                found[game].add(player_id)
    return found


holder = Holder()


def focus_changed() -> None:
    """Call this beside the write. It holds on this node at the commit, and on all soon after."""
    transaction.on_commit(holder.load)
    rooms.changes.announce(TABLE, 0)


@receiver(post_save, sender=Player)
def hold_a_new_bot(instance: Player, created: bool, **_: Any) -> None:
    """Its owner gets its key or ticket in the same request."""
    if created and allowances.of(instance.owner_id):
        focus_changed()
