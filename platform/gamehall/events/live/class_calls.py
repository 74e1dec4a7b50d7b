"""Tells a class's open pages that it is called to a page, or no longer."""

from gamehall.classes.calls import TABLE
from gamehall.classes.models import Pupil
from gamehall.events.live.feeds import call_feed, class_feed
from gamehall.sockets import announce_change


def class_calls_changed(class_id: int) -> None:
    """Call this beside the write after which `FeatureConfig.class_calls` answers otherwise."""
    announce_change(TABLE, class_id)
    class_feed.changed(class_id)
    for player_id in Pupil.objects.filter(classes=class_id).values_list("pk", flat=True):
        call_feed.changed(player_id)
