from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Column, Link
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.events.formats import Format
    from gamehall.games.tasks import TaskKind
    from gamehall.identity.models import Player


class WorkshopConfig(FeatureConfig):
    default = True
    name = "gamehall.workshop"
    verbose_name = _("Bot workshop")

    def event_formats(self) -> Sequence[Format[Any]]:
        from gamehall.workshop.leagues.format import LeagueFormat

        return [LeagueFormat()]

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.workshop.progress_feed import ProgressConsumer

        return {"/workshop/socket.io/": ProgressConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.workshop.progress_feed import progress_feed

        return [Periodic(progress_feed.refresh_all, every_s=3)]

    def prune(self) -> None:
        from gamehall.workshop import live_replays
        from gamehall.workshop.leagues.head_to_head import replays

        live_replays.prune_replays()
        replays.prune_replays()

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

    def pupil_links_in_class(self, class_id: int, player: Player) -> Sequence[Link]:
        url = reverse("workshop:pupil", args=[class_id, player.pk])
        return [Link(_("Bot lessons and code"), url)]

    def task_kinds(self) -> Sequence[TaskKind]:
        from gamehall.workshop.tasks.leagues import LeagueTasks
        from gamehall.workshop.tasks.lessons import LessonTasks

        return [LessonTasks(), LeagueTasks()]

    def export_player(self, player: Player) -> Any:
        from gamehall.workshop.leagues.head_to_head.replays import export_games
        from gamehall.workshop.models import Bot

        entries = Bot.objects.filter(player=player).exclude(handed_in=None)
        data = {
            "drafts": list(player.bot_drafts.values("game", "lesson", "source", "saved")),
            "versions": list(
                player.bot_versions.values("game", "lesson", "name", "source", "created")
            ),
            "lessons": list(
                player.passed_lessons.values("game", "lesson", "source", "harder_source", "created")
            ),
            "entries": [
                {"source": bot.source, "handed_in": bot.handed_in, "league": bot.event.title}
                | ({"games": games} if (games := list(export_games(bot.event_id, bot.pk))) else {})
                for bot in entries.select_related("event")
            ],
        }
        return data if any(data.values()) else None

    def merge_player(self, guest: Player, into: Player) -> None:
        from gamehall.workshop.drafts import keep_clashing_work

        keep_clashing_work(guest, into)
