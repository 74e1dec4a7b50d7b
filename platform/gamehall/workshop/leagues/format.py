"""A league as an event."""

from collections.abc import Collection, Iterator
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from gamehall.events.changes import changing
from gamehall.events.formats import Format, Report
from gamehall.events.models import Entrant
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned, unknown_action
from gamehall.workshop.drafts import keep_once
from gamehall.workshop.leagues import changes, schedule, standings
from gamehall.workshop.leagues.final import finalists
from gamehall.workshop.leagues.forms import RoundAction
from gamehall.workshop.leagues.head_to_head import games, replays
from gamehall.workshop.leagues.head_to_head import standings as rated_standings
from gamehall.workshop.leagues.maps import maps_of
from gamehall.workshop.models import Bot, League, Score
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import find_game
from gamehall.workshop.stored_work import bots_of, editor_url


class LeagueFormat(Format[League]):
    model = League
    capacity = 100
    template = "workshop/leagues/league.html"
    rule = gettext_lazy(
        "A bot’s true strength is very likely within its interval. "
        "Where two intervals overlap a lot, luck may have decided their order."
    )

    def report(self, event: League) -> Report:
        if event.is_head_to_head:
            return rated_standings.read_report(event)
        return standings.read_report(event)

    def table(self, event: League) -> Iterator[list[object]]:
        return rated_standings.as_rows(event) if event.is_head_to_head else standings.as_rows(event)

    def on_record(self, event: League) -> Collection[int]:
        if event.is_head_to_head:
            played = event.games.filter(is_played=True).values_list("sun", "moon")
            return {bot for bots in played for bot in bots if bot > 0}
        return set(Score.objects.filter(entry__event=event).values_list("entry", flat=True))

    def page_context(
        self, request: HttpRequest, event: League, is_organiser: bool
    ) -> dict[str, Any]:
        game, player = find_game(event.game), find_player(request)
        maps = maps_of(event)
        handed_in = Bot.objects.filter(event=event).exclude(handed_in=None)
        context = {
            "game": game,
            "team_mode": game.team_mode(event.mode),
            "editor_url": editor_url(game, event.mode),
            "map_names": [maps[each].name if each in maps else each for each in event.maps],
            "own_entry": player and handed_in.filter(player=player).first(),
            "bots": bots_of(player, game, event.mode) if player and event.phase == "open" else {},
            "has_final": is_organiser and event.ended and bool(finalists(event)),
        }
        if is_organiser and event.phase == "playing":
            try:
                if not event.is_head_to_head:
                    context["schedule"] = schedule.unplayed(event)
                context["runtime"] = describe_runtime(game, event.mode)
            except Refused as refusal:
                context["problem"] = translated(refusal)
        return context

    def organise(self, request: HttpRequest, event: League) -> None:
        match cleaned(RoundAction(request.POST)):
            case {"action": "start", "round": seen}:
                changes.start(event, seen)
            case {"action": "reopen", "round": seen}:
                changes.reopen(event, seen)
            case {"action": "played"}:
                # The last trials may have been those of players who have been banned since.
                with changing(event) as league:
                    changes.end_if_played(league)
            case _:
                raise unknown_action()

    def new_entrant(self, player: Player | None, **fields: Any) -> Bot:
        changes.refuse_if_started(fields["event"])
        return Bot(player=player, **fields)

    def entrant_changed(self, event: League, entrant: Entrant, was: str | None) -> None:
        if not entrant.name:
            Bot.objects.filter(pk=entrant.pk).update(source="", handed_in=None)
            replays.forget_code(event, entrant.pk)
        changes.end_if_played(event)

    def end(self, event: League) -> None:
        if event.is_head_to_head:
            games.call_off(event)
        super().end(event)

    def merge_players(self, event: League, guest_id: int, into_id: int) -> None:
        """Only one of two bots stays in the league, so both are kept among the versions."""
        both = Bot.objects.filter(event=event, player__in=[guest_id, into_id]).exclude(
            handed_in=None
        )
        if len({bot.source for bot in both}) > 1:
            for bot in both:
                keep_once(Player(pk=into_id), event.game, "", bot.source)
