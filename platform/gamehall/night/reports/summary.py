"""`/night/socket.io/` sends a night's bulletin in full, or with `summary=1` only its summary."""

import msgspec
from django.http import HttpRequest

from gamehall.access.focus import open_in_focus
from gamehall.events.live.consumer import EventConsumer
from gamehall.events.live.feeds import EventFeed
from gamehall.events.live.state import read_state
from gamehall.events.models import Event
from gamehall.night.models import Night, NightStage
from gamehall.night.reports.report import read_report
from gamehall.sockets import Feed
from gamehall.sockets import event as frame

IN_FULL = ("stages", "standings")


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


class FullFeed(Feed):
    """For programs: the bulletin that pages get, with the cells of every stage."""

    table = EventFeed.table

    def read(self, key: int) -> str:
        if (night := Night.objects.filter(pk=key).first()) is None:
            return frame("gone")
        report = msgspec.to_builtins(read_report(night, every_cell=True))
        return frame("bulletin", read_state(night) | {each: report[each] for each in IN_FULL})


summary_feed, full_feed = SummaryFeed(), FullFeed()


@open_in_focus
class NightConsumer(EventConsumer):
    def feed_for(self, request: HttpRequest, event: Event) -> Feed:
        if not isinstance(event.reread(), Night):
            return super().feed_for(request, event)
        return summary_feed if self.query.get("summary") else full_feed
