"""`/night/socket.io/` is the events' socket, and with `summary=1` sends only a night's summary."""

from django.http import HttpRequest

from gamehall.events.live.consumer import EventConsumer
from gamehall.events.live.feeds import EventFeed
from gamehall.events.models import Event
from gamehall.night.models import Night, NightStage
from gamehall.night.reports.report import read_report
from gamehall.sockets import Feed
from gamehall.sockets import event as frame


class SummaryFeed(Feed):
    """The little that a game's page needs, so that a class's Wi-Fi is left to the game."""

    table = EventFeed.table

    def read(self, key: int) -> str:
        if (night := Night.objects.filter(pk=key).first()) is None:
            return frame("gone")
        report = read_report(night)
        running, places = None, dict.fromkeys(row.id for row in report.standings)
        for index, stage in enumerate(report.stages):
            if stage.status == NightStage.Status.RUNNING:
                running = stage
                places |= {row.id: c.place for row in report.standings if (c := row.cells[index])}
        return frame("summary", {"running": running, "places": places})


summary_feed = SummaryFeed()


class NightConsumer(EventConsumer):
    def feed_for(self, request: HttpRequest, event: Event) -> Feed:
        return summary_feed if self.query.get("summary") else super().feed_for(request, event)
