"""Sends a night's bulletin to the sockets that follow it."""

from gamehall.night.bulletin import LiveMarks, read_bulletin
from gamehall.night.models import Night
from gamehall.sockets import Feed, event


class NightFeed(Feed):
    table = "night"

    def __init__(self) -> None:
        super().__init__()
        self.live_marks: LiveMarks = {}

    def read(self, key: int) -> str | None:
        night = Night.objects.filter(pk=key).first()
        return event("bulletin", read_bulletin(night, self.live_marks)) if night else None


night_feed = NightFeed()
