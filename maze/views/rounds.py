"""The records, and the replays. A round that was not public takes its link or its room's code."""

import gzip
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from django.db.models import Count, Min, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.live import rooms
from gamehall.night.runs import names_in_stage
from gamehall.results.models import Result
from maze.boards import WIN_CATEGORIES, win_category
from maze.live.codes import is_private, is_public, parse_code, split_heat_code
from maze.live.commands import FetchReplay, PendingReplay
from maze.live.pending_replays import replay_alias
from maze.models import Participant, Replay, Round, RoundQuerySet
from maze.rounds.replays import with_names
from maze.rules.settings import DEFAULT_SIZE, SIZES

ROWS_SHOWN = 10


def _room_of(request: HttpRequest) -> str:
    """The code in `?room=`, or "" for the public rooms."""
    code = parse_code(typed) if (typed := request.GET.get("room")) else ""
    return "" if is_public(code) else code


def _links(room: str) -> dict[str, str]:
    """Where a page about a room's rounds leads. A heat has records, but no link lets anyone in."""
    return {
        "play_url": reverse("maze:play", query={"room": room} if is_private(room) else None),
        "records_url": reverse(
            "maze:records", query={"room": room} if room and not is_public(room) else None
        ),
    }


def _rounds_in(room: str) -> RoundQuerySet:
    return Round.objects.filter(Q(room=room) if room else Q(venue=Round.Venue.PUBLIC))


def _names_in(room: str) -> dict[int, str]:
    """By player id. A heat has its night's names, which tell namesakes apart."""
    heat = split_heat_code(room)
    return names_in_stage(heat[0]) if heat else {}


def _rename(participants: Iterable[Participant], names: dict[int, str]) -> None:
    """For showing them. Nothing is saved."""
    for player in filter(None, (entry.player for entry in participants)):
        player.name = names.get(player.pk, player.name)


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    """A row is a hall player, or else a name, so that programs without a ticket are listed too."""
    room = _room_of(request)
    rounds = _rounds_in(room)
    usual_size = (room and rounds.values_list("size", flat=True).first()) or DEFAULT_SIZE
    size = {str(size): size for size in SIZES}.get(request.GET.get("size", ""), usual_size)
    wins, fastest = (
        Result.objects.visible("maze", *categories)
        .filter(maze_participants__won=True, maze_participants__round__in=rounds)
        .with_shown_name()
        .values("player_id", "shown_name")  # type: ignore[misc]
        for categories in (WIN_CATEGORIES, [win_category(size, is_public=not room)])
    )
    times = fastest.annotate(ms=Min("duration_ms")).order_by("ms", "shown_name")[:ROWS_SHOWN]
    replays = rounds.with_replay().filter(bots_only=False)[:ROWS_SHOWN]
    replays = replays.prefetch_related("participants__player", "participants__result")
    names = _names_in(room)
    for played in replays:
        _rename(played.participants.all(), names)

    def named(row: dict[str, Any]) -> dict[str, Any]:
        return row | {"shown_name": names.get(row["player_id"], row["shown_name"])}

    most_wins = wins.annotate(wins=Count("pk")).order_by("-wins", "shown_name")[:ROWS_SHOWN]
    context = {
        "room": room,
        "size": size,
        "wins": [named(row) for row in most_wins],
        "fastest": [{**named(row), "seconds": row["ms"] / 1000} for row in times],
        "rounds": replays,
    }
    return render(request, "maze/records.html", context | _links(room))


@require_safe
def latest_round(request: HttpRequest) -> HttpResponse:
    room = _room_of(request)
    rounds = _rounds_in(room)
    if not room and (player := find_player(request)):
        own = Participant.objects.filter(player=player).values("round")
        rounds |= Round.objects.filter(pk__in=own)
    if latest := rounds.with_replay().first():
        return one_round(request, latest.id)
    return render(request, "maze/no_replay.html", _links(room))


@require_safe
def one_round(request: HttpRequest, round_id: UUID) -> HttpResponse:
    # A room lets go of a replay only once the database has it, so the room is asked first.
    pending = async_to_sync(_ask_room_for_replay)(round_id)
    stored = Round.objects.defer("maze").filter(pk=round_id).first()
    found = stored or pending
    if found is None:
        raise Http404
    context = {"round": stored, "source": reverse("maze:replay", args=[round_id])}
    is_kept = pending or Replay.objects.filter(pk=round_id).exists()
    template = "maze/replay.html" if is_kept else "maze/no_replay.html"
    return render(request, template, context | _links(found.room))


@require_safe
@never_cache
def replay_data(request: HttpRequest, round_id: UUID) -> HttpResponse:
    recorded, participants = _find_replay(round_id)
    gzipped = with_names(recorded, {entry.runner: entry.shown_name for entry in participants})
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(gzip.decompress(gzipped), "application/json")
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return HttpResponse(gzipped, "application/json", headers=headers)


def _find_replay(round_id: UUID) -> tuple[bytes, list[Participant]]:
    """A room lets go of a replay once the database has it, which may be between our two looks."""
    found = _stored_replay(round_id) or _pending_replay(round_id) or _stored_replay(round_id)
    if found is None:
        raise Http404
    return found


def _stored_replay(round_id: UUID) -> tuple[bytes, list[Participant]] | None:
    stored = Replay.objects.filter(pk=round_id).values_list("gzipped", "round__room").first()
    if stored is None:
        return None
    gzipped, room = stored
    participants = [*Participant.objects.filter(round=round_id).select_related("player", "result")]
    _rename(participants, _names_in(room))
    return bytes(gzipped), participants


def _pending_replay(round_id: UUID) -> tuple[bytes, list[Participant]] | None:
    pending = async_to_sync(_ask_room_for_replay)(round_id)
    if pending is None:
        return None
    players = Player.objects.in_bulk(pending.player_ids.values())
    participants = [
        Participant(runner=runner, player=players.get(pk), is_player_deleted=pk not in players)
        for runner, pk in pending.player_ids.items()
    ]
    _rename(participants, _names_in(pending.room))
    return pending.gzipped, participants


async def _ask_room_for_replay(round_id: UUID) -> PendingReplay | None:
    key = await rooms.locate(replay_alias(round_id))
    return await rooms.ask(key, FetchReplay(str(round_id))) if key else None
