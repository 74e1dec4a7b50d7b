"""Stores the names and the field of each tournament that has ended, as its pages showed them."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def settle_ended(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    tournaments, all_entries, pairings = (
        apps.get_model("chess_tournaments", name).objects.using(database)
        for name in ("Tournament", "Entry", "Pairing")
    )
    for tournament in tournaments.exclude(ended=None):
        entries = list(
            all_entries.filter(tournament=tournament).select_related("player").order_by("pk")
        )
        boards = pairings.filter(round__tournament=tournament, round__started__isnull=False)
        paired = {entry_id for board in boards.values_list("white", "black") for entry_id in board}
        if not (tournament.system == "round_robin" and paired):
            give_seats(entries, paired)
        give_names(entries)
        all_entries.bulk_update(entries, ["seat", "final_name"])


def is_banned(entry: Any) -> bool:
    return bool(entry.player and entry.player.banned)


def give_seats(entries: list[Any], paired: set[int]) -> None:
    seat = 0
    for entry in sorted(entries, key=lambda entry: -(entry.rating or 0)):
        is_there = (entry.player or entry.typed_name) and not is_banned(entry)
        if entry.pk in paired or (is_there and entry.status == "playing"):
            entry.seat = seat = seat + 1
        else:
            entry.seat = None


def give_names(entries: list[Any]) -> None:
    taken = set()
    for entry in sorted(entries, key=is_banned):
        name = (entry.night_name or entry.player.name) if entry.player else entry.typed_name
        entry.final_name, number = name, 1
        while name and entry.final_name in taken:
            number += 1
            entry.final_name = f"{name} ({number})"
        taken.add(entry.final_name)


class Migration(migrations.Migration):
    dependencies = [("chess_tournaments", "0001_initial")]

    operations = [
        migrations.AddField("entry", "final_name", models.CharField(blank=True, max_length=43)),
        migrations.RunPython(settle_ended, migrations.RunPython.noop),
    ]
