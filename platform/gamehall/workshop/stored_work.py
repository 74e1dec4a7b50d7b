"""A player's drafts and versions, as the editor and a league's page offer them."""

from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from gamehall.identity.models import Player
from gamehall.workshop.models import Version
from gamehall.workshop.simulators import WorkshopGame


def stored_work(player: Player, game: WorkshopGame, lesson_id: str) -> dict[str, Any]:
    """`StoredWork` in static/workshop/data.d.ts."""
    starter = game.lesson(lesson_id).starter_code if lesson_id else game.simulator.starter
    place = {"game": game.label, "lesson": lesson_id}
    draft = player.bot_drafts.filter(**place).values("source", "revision", "tab").first()
    waiting = player.bot_versions.filter(**place).exclude(tab="").order_by("-created")
    return {
        "draft": draft or {"source": starter, "revision": 0, "tab": ""},
        "waiting": list(waiting.values("source", "follows")),
        "versions": versions_of(player, game),
    }


def versions_of(player: Player, game: WorkshopGame) -> list[dict[str, Any]]:
    titles = draft_titles(game)
    return [
        {"id": each.pk, "name": each.name or _kept_name(each, titles), "source": each.source}
        for each in player.bot_versions.filter(game=game.label)
    ]


def bots_of(player: Player, game: WorkshopGame) -> dict[str, dict[str, Any]]:
    """What a player could hand in, by a key for the form: the latest draft first."""
    titles = draft_titles(game)
    drafts = player.bot_drafts.filter(game=game.label, lesson__in=titles).order_by("-saved")
    return {
        f"draft-{draft.pk}": {"name": titles[draft.lesson], "source": draft.source}
        for draft in drafts
    } | {f"version-{version['id']}": version for version in versions_of(player, game)}


def draft_titles(game: WorkshopGame) -> dict[str, str]:
    """By lesson."""
    return {each.id: str(each.title) for each in game.simulator.lessons} | {"": _("My own bot")}


def _kept_name(version: Version, titles: dict[str, str]) -> str:
    return _("%(title)s, kept on %(when)s") % {
        "title": titles.get(version.lesson, version.lesson),
        "when": date_format(timezone.localtime(version.created), "SHORT_DATETIME_FORMAT"),
    }
