"""A class's tiles, in their order. The queries do not grow with the class."""

from datetime import datetime

import msgspec
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from gamehall.assignments.standings import refuted_passes
from gamehall.assignments.tasks import find_tasks
from gamehall.classes.lists.naming import fold
from gamehall.classes.models import Classroom
from gamehall.identity.models import Player
from gamehall.seating.models import Desk, Effort, stamp_of
from gamehall.seating.places import area_at, find_editors, place_at
from gamehall.seating.rules import Record, turn_for_help
from gamehall.seating.sight import Sight
from gamehall.workshop.advice import FAULT_NAMES
from gamehall.workshop.models import PassedLesson
from gamehall.workshop.tasks.lessons import lesson_task_id


class Tile(msgspec.Struct, rename="camel", omit_defaults=True):
    """`Tile` in static/seating/tile.js. Its texts are in the reader's language."""

    id: int
    name: str
    where: str
    is_here: bool = False
    look_url: str = ""
    """To the code that they worked on last."""
    hand: str = ""
    is_stuck: bool = False
    is_passed: bool = False
    since: str = ""
    error: str = ""
    line: int | None = None
    code: str = ""
    streak: str = ""


def read_tiles(classroom: Classroom) -> list[Tile]:
    plan = _Plan(classroom)
    seated = sorted(map(plan.seat, plan.players), key=lambda pair: pair[0])
    return [tile for _turn, tile in seated]


class _Plan:
    def __init__(self, classroom: Classroom) -> None:
        self.players = sorted(classroom.players(), key=lambda each: (fold(each.name), each.pk))
        self._classroom, self._sight, self._now = classroom, Sight(classroom), timezone.now()
        self._desks = Desk.objects.select_related("effort").in_bulk(p.pk for p in self.players)
        efforts = [desk.effort for desk in self._desks.values() if desk.effort]
        self._editors = find_editors(effort.place for effort in efforts)
        passes = PassedLesson.objects.filter(
            player__in=self.players, lesson__in={effort.lesson for effort in efforts}
        ).values_list("player", "game", "lesson", "created")
        refuted = refuted_passes([player.pk for player in self.players], classroom.pk)
        self._passes = {
            (pk, (game, lesson)): when
            for pk, game, lesson, when in passes
            if (pk, lesson_task_id(game, lesson)) not in refuted
        }
        assignments = classroom.assignments.all()
        tasks = find_tasks(task_id for each in assignments for task_id in each.task_ids)
        self._titles = {task.url: task.title for task in tasks.values()}
        self._titles |= {each.pupils_url: each.title for each in assignments}

    def seat(self, player: Player) -> tuple[tuple[int, float], Tile]:
        """The pupil's turn for help, and their tile."""
        tile = Tile(player.pk, player.name, self._absence_of(player))
        hand, stuck_since = None, None
        desk = self._desks.get(player.pk)
        if effort := desk and self._effort_in_sight(desk):
            tile.look_url = reverse("seating:look", args=[self._classroom.pk, effort.pk])
        if desk and desk.is_taken and not player.banned:
            if effort and effort.place == place_at(desk.path):
                where, stuck_since = self._editors[effort.place].title, self._fill(tile, effort)
            else:
                where = self._page_in_sight(desk)
            if where:
                tile.is_here, tile.where, hand = True, where, desk.hand
                tile.hand = stamp_of(hand) if hand else ""
        return turn_for_help(hand, stuck_since), tile

    def _absence_of(self, player: Player) -> str:
        if player.banned:
            return _("Suspended")
        if self._sight.follows_everywhere(player.pk):
            return _("Not here")
        return _("Not at this class’s work")

    def _effort_in_sight(self, desk: Desk) -> Effort | None:
        effort = desk.effort
        if effort and effort.place in self._editors and self._sight.takes_in(desk.pk, effort.place):
            return effort
        return None

    def _page_in_sight(self, desk: Desk) -> str:
        if title := self._titles.get(desk.path):
            return str(title)
        if self._sight.follows_everywhere(desk.pk):
            return area_at(desk.path) or _("Elsewhere in the hall")
        return ""

    def _fill(self, tile: Tile, effort: Effort) -> datetime | None:
        """Returns since when the pupil has got no further, if they are stuck."""
        record = effort.record
        passed = self._passes.get((effort.player_id, effort.place))
        if passed and passed >= record.since:
            record = record.further_at(passed)
        has_goal = self._editors[effort.place].lesson is not None and not passed
        tile.is_stuck = record.is_stuck(self._now, has_goal=has_goal)
        tile.is_passed, tile.since = bool(passed), _since_text(record, self._now)
        if error := record.error:
            tile.error = error.detail or str(FAULT_NAMES[error.kind])
            tile.line, tile.code, tile.streak = error.line, error.code, _streak_text(record)
        return record.since if tile.is_stuck else None


def _since_text(record: Record, now: datetime) -> str:
    minutes = record.minutes(now)
    if not minutes and record.has_got_further and record.error:
        return ""  # A bot that has failed since must not read as getting on.
    if not minutes:
        return _("Just got further") if record.has_got_further else _("Just began")
    if record.has_got_further:
        return _("Got further %(minutes)s min ago") % {"minutes": minutes}
    return _("Began %(minutes)s min ago") % {"minutes": minutes}


def _streak_text(record: Record) -> str:
    if record.failures > 2 * record.repeats:
        return _("Errors in a row: %(count)s") % {"count": record.failures}
    return _("%(count)s× in a row") % {"count": record.repeats} if record.repeats > 1 else ""
