from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Column, Link, Roster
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
        from gamehall.workshop.authoring import changes
        from gamehall.workshop.leagues.head_to_head import replays

        live_replays.prune_replays()
        replays.prune_replays()
        changes.prune()

    def columns_in_class(self, roster: Roster) -> Sequence[Column]:
        from gamehall.workshop.progress import Progress
        from gamehall.workshop.tasks.visibility import visible_in

        progress, may_see = Progress(roster.player_ids, roster.class_id), visible_in(roster)
        passed = {
            player_id: sum(
                step.is_passed and may_see(player_id, step.game.label, step.lesson.id)
                for step in progress.in_all(player_id)
            )
            for player_id in roster.player_ids
        }
        return [Column(_("Bot lessons passed"), passed)] if progress.games else []

    def class_actions(self, class_id: int) -> Sequence[Link]:
        from gamehall.workshop.simulators import workshop_games

        links = [
            Link(_("Bot lessons"), reverse("workshop:class", args=[class_id])),
            Link(_("Your own lessons"), reverse("workshop:own-lessons")),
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
        from gamehall.workshop.exports import export_own_work

        work = export_own_work(player)
        lessons = [json.loads(each.written) for each in player.own_lessons.order_by("changed")]
        return (work or {}) | {"own_lessons": lessons} if lessons else work

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        from gamehall.workshop.exports import export_work_in_class

        return export_work_in_class(roster, players)

    def merge_player(self, guest: Player, into: Player) -> None:
        from gamehall.workshop.drafts import keep_clashing_work

        keep_clashing_work(guest, into)

    def forget_player(self, player: Player) -> None:
        from gamehall.workshop.authoring.changes import give_up

        give_up(player.own_lessons.all())
