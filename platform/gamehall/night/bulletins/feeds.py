"""Sends a night's bulletin, or its summary, to the sockets that follow it."""

from abc import abstractmethod

from gamehall.night.bulletins.bulletin import LiveMarks, read_bulletin, read_summary
from gamehall.night.models import Night
from gamehall.sockets import Feed, event


class NightFeed(Feed):
    def __init__(self) -> None:
        super().__init__()
        self.live_marks: LiveMarks = {}

    def read(self, key: int) -> str | None:
        night = Night.objects.filter(pk=key).first()
        return self.frame_of(night) if night else None

    @abstractmethod
    def frame_of(self, night: Night) -> str: ...


class BulletinFeed(NightFeed):
    table = "night"

    def frame_of(self, night: Night) -> str:
        return event("bulletin", read_bulletin(night, self.live_marks))


class SummaryFeed(NightFeed):
    table = "night-summary"

    def frame_of(self, night: Night) -> str:
        return event("summary", read_summary(night, self.live_marks))


bulletin_feed, summary_feed = FEEDS = BulletinFeed(), SummaryFeed()
