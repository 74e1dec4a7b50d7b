"""A class's leagues as tasks, which are done by handing in a bot. A key is the league's code."""

from collections.abc import Iterable, Mapping, Sequence

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.translation import gettext as _

from gamehall.games.class_hooks import Link
from gamehall.games.tasks import Attempt, Exhibit, Task, TaskGroup, TaskKind
from gamehall.workshop.models import Bot, League
from gamehall.workshop.simulators import WorkshopGame, workshop_games
from gamehall.workshop.stored_work import editor_url
from gamehall.workshop.tasks.lessons import editor_needs


class LeagueTasks(TaskKind):
    id = "league"

    def offers(self, teacher: User, class_id: int) -> Iterable[TaskGroup]:
        running = League.objects.filter(classroom=class_id, ended=None).order_by("-created")
        link = Link(_("Open a bot league"), f"{reverse('workshop:new-league')}?class={class_id}")
        return [TaskGroup(_("Bot leagues"), self._tasks(running), link)] if workshop_games() else []

    def find(self, keys: Sequence[str]) -> Iterable[Task]:
        return self._tasks(League.objects.filter(code__in=keys))

    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        bots = Bot.objects.filter(event__code__in=keys, player__in=player_ids)
        entries = bots.values_list("player", "event__code", "handed_in", "place")
        return {
            (player_id, code): Attempt(
                is_done=handed_in is not None,
                detail=_("Place %(place)s") % {"place": place} if place else "",
            )
            for player_id, code, handed_in, place in entries
        }

    def exhibits(self, key: str, player_id: int) -> Sequence[Exhibit]:
        bots = Bot.objects.filter(event__code=key, player=player_id).exclude(handed_in=None)
        return [Exhibit(_("The bot that was handed in"), bot.source, bot.handed_in) for bot in bots]

    def _tasks(self, leagues: Iterable[League]) -> list[Task]:
        games = {game.label: game for game in workshop_games()}
        return [self._task(each, games[each.game]) for each in leagues if each.game in games]

    def _task(self, league: League, game: WorkshopGame) -> Task:
        url, editor = league.get_absolute_url(), editor_url(game, league.mode)
        hand_in = f"{reverse('workshop:editor', args=[game.label])}hand-in"
        needs = [f"{url}*", "/events/socket.io/", editor, hand_in, *editor_needs(game.label)]
        return Task(kind=self, key=league.code, title=league.title, url=url, needs=needs)
