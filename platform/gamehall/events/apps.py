from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.db.models import Count, Q
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Column, Link, Roster
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class EventsConfig(FeatureConfig):
    default = True
    name = "gamehall.events"
    verbose_name = _("Events")

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.events.live.consumer import EventConsumer

        return {"/events/socket.io/": EventConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.events.live.feeds import call_feed, refresh_pages

        return [Periodic(refresh_pages, every_s=5), Periodic(call_feed.refresh_all, every_s=20)]

    def prune(self) -> None:
        from gamehall.events.changes.lifetime import prune_events, store_missing_places

        prune_events()
        store_missing_places()

    def columns_in_class(self, roster: Roster) -> Sequence[Column]:
        from gamehall.events.access import entries_seen_in
        from gamehall.events.models import Entrant

        is_in = Q(points__isnull=False) | Q(event__ended=None, status=Entrant.Status.PLAYING)
        played = entries_seen_in(roster).filter(is_in, event__played=True, event__part_of=None)
        counts = played.order_by().values_list("player").annotate(Count("pk"))
        return [Column(_("Events: played"), dict(counts))]

    def events_of_classes(self, class_ids: Sequence[int]) -> Mapping[int, Sequence[Link]]:
        from gamehall.events.formats import shown_kinds
        from gamehall.events.models import Event

        running = Event.objects.filter(
            classroom__in=class_ids, ended=None, part_of=None, kind__in=shown_kinds()
        )
        links: dict[Any, list[Link]] = {}
        for event in running.order_by("-created"):
            link = Link(event.title, event.get_absolute_url(), capfirst(event.kind_name))
            links.setdefault(event.classroom_id, []).append(link)
        return links

    def export_players(self, players: Sequence[Player]) -> Iterator[Any]:
        from gamehall.events.exports import export_events

        return (parts or None for parts in export_events(players))

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        from gamehall.events.exports import export_events

        return (parts or None for parts in export_events(players, roster))

    def rename_player(self, player: Player) -> None:
        from gamehall.events.changes.players import rename_entrants

        rename_entrants(player)

    def merge_player(self, guest: Player, into: Player) -> None:
        from gamehall.events.changes.players import merge_entrants

        merge_entrants(guest, into)

    def forget_in_steps(self, player: Player) -> Iterator[None]:
        from gamehall.events.changes.players import forget_in_ended_events

        return forget_in_ended_events(player)

    def forget_player(self, player: Player) -> None:
        from gamehall.events.changes.players import forget_player

        forget_player(player)
