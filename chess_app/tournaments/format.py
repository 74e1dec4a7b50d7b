"""A tournament as an event."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from chess_app.ratings import ratings_of
from chess_app.tournaments.models import Entry, Pairing, Tournament
from chess_app.tournaments.reports.exports import as_rows
from chess_app.tournaments.reports.ladder import ladder_rows
from chess_app.tournaments.reports.report import write_report, write_terms
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running import entries, lifetime, real_games
from chess_app.tournaments.state import State
from chess_app.tournaments.views.actions import organise
from gamehall.events.formats import Call, Format, Report
from gamehall.events.models import Entrant
from gamehall.identity.models import Player


class TournamentFormat(Format[Tournament]):
    model = Tournament
    capacity = entries.MAX_PLAYERS
    template = "chess_app/tournaments/page.html"

    def report(self, event: Tournament) -> Report:
        return write_report(State(event))

    def report_for_organiser(self, event: Tournament) -> Report:
        return write_report(State(event), with_draft=True)

    def table(self, event: Tournament) -> Iterator[list[object]]:
        return (ladder_rows if event.is_keizer else as_rows)(State(event))

    def on_record(self, event: Tournament) -> Collection[int]:
        # The end gives everyone a seat, also where no round has begun.
        if not event.rounds.exclude(started=None).exists():
            return set()
        state = State(event)
        return {entry.pk for entry in state.entries if state.is_on_record(entry)}

    def calls(self, event: Tournament) -> Mapping[int, Call]:
        running = Pairing.objects.filter(round__tournament=event, result=Result.PENDING)
        query = f"?night={event.stage}" if event.stage else ""
        calls: dict[int, Call] = {}
        for board in running.select_related("game", "round"):
            if game := board.game:
                label = gettext("Round %(number)s") % {"number": board.round.number}
                calls |= dict.fromkeys(
                    game.player_ids, Call(game.key, game.live_url + query, label)
                )
        return calls

    def page_context(
        self, request: HttpRequest, event: Tournament, is_organiser: bool
    ) -> dict[str, Any]:
        return {
            "terms": write_terms(event),
            # On a ladder, "End now" would be taken for the end of the evening.
            "end_label": gettext("End the season") if event.is_keizer else "",
            "pupils": entries.pupils_for(event) if is_organiser else [],
        }

    def organise(self, request: HttpRequest, event: Tournament) -> HttpResponse | None:
        return organise(request, event)

    def new_entrant(self, player: Player | None, **fields: Any) -> Entry:
        if player and (rating := ratings_of([player.pk]).get(player.pk)) and rating.pk:
            fields["rating"] = rating.shown
        return Entry(player=player, **fields)

    def may_bring_back(self, event: Tournament, entrant: Entrant) -> bool:
        return real_games.may_enter(event, entrant)

    def entrant_changed(self, event: Tournament, entrant: Entrant, was: str | None) -> None:
        needs_no_seat = was is None and not event.is_round_robin
        if entrant.status != was and not (event.ended or needs_no_seat):
            entries.follow_status(event, entrant.pk)

    def end(self, event: Tournament) -> None:
        lifetime.finish(event)
