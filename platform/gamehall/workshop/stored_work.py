"""A player's drafts and versions, as the editor and a league's page offer them."""

from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from gamehall.identity.models import Player
from gamehall.workshop.checks import mode_of
from gamehall.workshop.models import Version
from gamehall.workshop.simulators import CLASSIC, WorkshopGame, find_lessons


def place_of(mode_id: str) -> str:
    """What a draft of the player's own bot has for its lesson, so that each mode has its own."""
    return "" if mode_id == CLASSIC else mode_id


def editor_url(game: WorkshopGame, mode_id: str) -> str:
    if mode_id == CLASSIC:
        return reverse("workshop:editor", args=[game.label])
    return reverse("workshop:mode", args=[game.label, mode_id])


def stored_work(player: Player, game: WorkshopGame, lesson_id: str, starter: str) -> dict[str, Any]:
    """`StoredWork` in static/workshop/data.d.ts."""
    place = {"game": game.label, "lesson": lesson_id}
    draft = player.bot_drafts.filter(**place).values("source", "revision", "tab").first()
    waiting = player.bot_versions.filter(**place).exclude(tab="").order_by("-created")
    return {
        "draft": draft or {"source": starter, "revision": 0, "tab": ""},
        "waiting": list(waiting.values("source", "follows")),
        "versions": versions_of(player, game),
    }


def versions_of(player: Player, game: WorkshopGame) -> list[dict[str, Any]]:
    versions = list(player.bot_versions.filter(game=game.label))
    lessons = find_lessons((game.label, each.lesson) for each in versions).values()
    titles = draft_titles(game) | {lesson.id: str(lesson.title) for _game, lesson in lessons}
    return [
        {"id": each.pk, "name": each.name or _kept_name(each, titles), "source": each.source}
        for each in versions
    ]


def bots_of(player: Player, game: WorkshopGame, mode_id: str) -> dict[str, dict[str, Any]]:
    """What a player could hand in, by a key for the form: the latest draft first.

    A classic bot can play a team mode, after the one that was written for it. The reverse fails.
    """
    titles = draft_titles(game)
    found = player.bot_drafts.filter(game=game.label, lesson__in=titles).order_by("-saved")
    modes = {each.id: mode_of(game, each) for each in game.simulator.lessons}
    modes |= {place_of(each): each for each in game.modes()}
    fitting = [draft for draft in found if modes[draft.lesson] in (mode_id, CLASSIC)]
    drafts = sorted(fitting, key=lambda draft: modes[draft.lesson] != mode_id)
    return {
        f"draft-{draft.pk}": {"name": titles[draft.lesson], "source": draft.source}
        for draft in drafts
    } | {f"version-{version['id']}": version for version in versions_of(player, game)}


def draft_titles(game: WorkshopGame) -> dict[str, str]:
    """By lesson."""
    titles = {each.id: str(each.title) for each in game.simulator.lessons} | {"": _("My own bot")}
    if mode := game.simulator.team_mode:
        titles[mode.id] = _("My bot for %(mode)s") % {"mode": mode.title}
    return titles


def _kept_name(version: Version, titles: dict[str, str]) -> str:
    return _("%(title)s, kept on %(when)s") % {
        "title": titles.get(version.lesson) or _("Untitled lesson"),
        "when": date_format(timezone.localtime(version.created), "SHORT_DATETIME_FORMAT"),
    }
