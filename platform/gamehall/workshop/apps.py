from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Column, Link

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class WorkshopConfig(FeatureConfig):
    default = True
    name = "gamehall.workshop"
    verbose_name = _("Bot workshop")

    def prune(self) -> None:
        from gamehall.workshop.leagues.changes import prune_leagues

        prune_leagues()

    def class_columns(self, player_ids: Sequence[int]) -> Sequence[Column]:
        from gamehall.workshop.progress import Progress

        progress = Progress(player_ids)
        passed = {
            player_id: sum(step.is_passed for step in progress.in_all(player_id))
            for player_id in player_ids
        }
        return [Column(_("Bot lessons passed"), passed)] if progress.games else []

    def class_actions(self, class_id: int) -> Sequence[Link]:
        from gamehall.workshop.simulators import workshop_games

        links = [
            Link(_("Bot lessons"), reverse("workshop:class", args=[class_id])),
            Link(_("Open a bot league"), f"{reverse('workshop:new-league')}?class={class_id}"),
        ]
        return links if workshop_games() else []

    def class_events(self, class_id: int) -> Sequence[Link]:
        from gamehall.workshop.models import League

        leagues = League.objects.filter(classroom=class_id, seed=None)
        return [Link(each.title, each.get_absolute_url(), _("Hand in a bot")) for each in leagues]

    def pupil_links(self, player: Player) -> Sequence[Link]:
        url = reverse("workshop:pupil", args=[player.pupil.classroom_id, player.pk])
        return [Link(_("Bot lessons and code"), url)]

    def export_player(self, player: Player) -> Any:
        data = {
            "drafts": list(player.bot_drafts.values("game", "lesson", "source", "saved")),
            "versions": list(
                player.bot_versions.values("game", "lesson", "name", "source", "created")
            ),
            "lessons": list(player.passed_lessons.values("game", "lesson", "source", "created")),
            "hosted": list(player.hosted_leagues.values("title", "game", "created")),
            "entries": [
                {
                    "league": entry.league.title,
                    "source": entry.source,
                    "handed_in": entry.handed_in,
                    "scores": list(entry.scores.order_by("trial").values("points", "fault")),
                }
                for entry in player.league_entries.select_related("league")
            ],
        }
        return data if any(data.values()) else None

    def merge_player(self, guest: Player, into: Player) -> None:
        from gamehall.workshop.drafts import keep_clashing_work

        keep_clashing_work(guest, into)

    def rename_player(self, player: Player) -> None:
        from gamehall.workshop.leagues.players import rename_entries

        rename_entries(player)

    def forget_player(self, player: Player) -> None:
        from gamehall.workshop.leagues.players import forget_in_leagues

        forget_in_leagues(player)
