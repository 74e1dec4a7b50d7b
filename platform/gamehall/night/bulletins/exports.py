"""A night's standings for a spreadsheet, and for a player's own download."""

from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from gamehall.identity.models import Player
from gamehall.night.bulletins.bulletin import read_bulletin
from gamehall.night.models import Night


def results_table(night: Night) -> list[list[object]]:
    bulletin = read_bulletin(night, {})
    parts = (_("%(stage)s: place"), _("%(stage)s: result"), _("%(stage)s: points"))
    heads = [part % {"stage": stage.shown.title} for stage in bulletin.stages for part in parts]
    rows: list[list[object]] = [[_("Place"), _("Name"), _("Points"), *heads]]
    for standing in bulletin.standings:
        cells = [(c.place, c.shown_label, c.points) if c else ("", "", "") for c in standing.cells]
        rows.append(
            [standing.place, standing.name, standing.points, *(v for cell in cells for v in cell)]
        )
    return rows


def nights_of(player: Player) -> list[dict[str, Any]]:
    """The nights that a player has hosted or joined."""
    nights = Night.objects.filter(Q(host=player) | Q(entrants__player=player)).distinct()
    return [_part_in(night, player) for night in nights.order_by("pk")]


def _part_in(night: Night, player: Player) -> dict[str, Any]:
    entrant = night.entrants.filter(player=player).first()
    part = {
        "night__title": night.title,
        "night__created": night.created,
        "hosted": night.host_id == player.pk,
        "removed": bool(entrant and entrant.removed),
    }
    bulletin = read_bulletin(night, {})
    for standing in bulletin.standings:
        if entrant and standing.id == entrant.pk:
            stages = [
                {"title": stage.title, "place": c.place, "result": c.label, "points": c.points}
                for stage, c in zip(bulletin.stages, standing.cells, strict=True)
                if c
            ]
            part |= {"name": standing.name, "place": standing.place, "points": standing.points}
            part["stages"] = stages
    return part
