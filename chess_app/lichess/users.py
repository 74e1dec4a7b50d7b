"""Players as lichess describes them. These functions query the database."""

import re
from collections.abc import Iterable

from django.db.models import QuerySet
from django.urls import reverse

from chess_app.lichess.endpoints import Invalid
from chess_app.lichess.vocabulary import SPEEDS, Json, if_set
from chess_app.models import Rating
from chess_app.ratings import rating_of
from gamehall.identity.models import Player

PROGRESS_GAMES = 12
_is_username = re.compile(r"[\w.@+-]{1,150}").fullmatch


def with_details(*relations: str) -> list[str]:
    """For `select_related`: what describing the players of these relations reads."""
    return [f"{each}__{detail}" for each in relations for detail in ("user", "chess_rating")]


def accounts() -> QuerySet[Player]:
    players = Player.objects.filter(user__is_active=True, banned=False)
    return players.select_related("user", "chess_rating").order_by("pk")


def accounts_named(names: Iterable[str]) -> list[Player]:
    """In any letter case. On SQLite, `iexact` would know only ASCII's."""
    wanted = "|".join(re.escape(name) for name in names if _is_username(name))
    return list(accounts().filter(user__username__iregex=f"^({wanted})$")) if wanted else []


def account_named(name: str) -> Player:
    for player in sorted(accounts_named([name]), key=lambda each: username_of(each) != name):
        return player
    raise Invalid("There is no such player.", "notFound")


def username_of(player: Player) -> str:
    """Programs tell their own side by its name, so a guest's must be no account's."""
    return player.user.get_username() if player.user else f"{player.name} (guest)"


def id_of(player: Player) -> str:
    """A guest's has a character that no username has."""
    return username_of(player).lower() if player.user else f"~{player.pk}"


def describe_seat(player: Player) -> Json:
    """One side of a challenge or of a game."""
    rating = rating_of(player)
    return {
        "id": id_of(player),
        "name": username_of(player),
        "rating": rating.shown,
        **if_set(title=title_of(player), provisional=rating.is_provisional),
    }


def stand_in(id_: str, name: str) -> Json:
    """A side that is no player. lichess requires a rating of it, so it gets a newcomer's."""
    return {"id": f"~{id_}", "name": name, "rating": Rating().shown, "provisional": True}


def describe_profile(player: Player, origin: str) -> Json:
    """The hall has one rating for an account, which stands under every speed."""
    rating = rating_of(player)
    changes = player.chess_rating_changes.order_by("-created", "-pk")
    recent = changes[:PROGRESS_GAMES] if rating.games else []
    perf = {
        "rating": rating.shown,
        "rd": round(rating.deviation),
        "games": rating.games,
        "prog": sum(change.after - change.before for change in recent),
        **if_set(prov=rating.is_provisional),
    }
    page = reverse("chess:rating", args=[player.pk]) if rating.pk else reverse("chess:ratings")
    return {
        "id": id_of(player),
        "username": username_of(player),
        "url": origin + page,
        **if_set(title=title_of(player)),
        "perfs": dict.fromkeys(SPEEDS, perf),
    }


def title_of(player: Player) -> str | None:
    return "BOT" if player.is_bot else None
