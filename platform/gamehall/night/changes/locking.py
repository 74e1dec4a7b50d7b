from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.night.bulletins.feeds import FEEDS
from gamehall.night.models import Night, NightStage
from gamehall.refusal import Refused


@contextmanager
def changing(night: Night) -> Iterator[NightStage | None]:
    """A transaction that holds the night's lock, and gives its running stage.

    The night's pages hear of the change once it is committed.
    """
    with transaction.atomic():
        # The update is what takes the row's lock.
        if not Night.objects.filter(pk=night.pk).update(changed=timezone.now()):
            raise Refused("notFound", "There is no game night with this code.")
        yield night.running_stage()
        for feed in FEEDS:
            feed.changed(night.pk)


def lock_player(player: Player) -> None:
    """Keep a player from being deleted until the transaction ends. Take this before a night."""
    if not Player.objects.select_for_update().filter(pk=player.pk).exists():
        raise Refused("playerChanged", "Your data has just been deleted. Reload the page.")
