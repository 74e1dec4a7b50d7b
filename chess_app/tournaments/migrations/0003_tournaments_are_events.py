from functools import partial
from typing import Any

from django.db import migrations

from gamehall.events.migrations._adoption import copy_rows, inherit

EVENT_FIELDS = ["code", "title", "organiser", "classroom", "created", "updated", "ended"]
ENTRANT_FIELDS = ["tournament", "player", "typed_name", "night_name", "final_name", "status"]


def of_tournament(nights: dict[str, int], tournament: Any) -> dict[str, Any]:
    return {
        "owner_id": tournament.organiser_id,
        "part_of_id": nights.get(tournament.stage),
        "locked": not tournament.takes_entries,
        "played": tournament.rounds.exclude(started=None).exists(),
        "updated": tournament.updated,
        "ended": tournament.ended,
    }


def of_entry(entry: Any) -> dict[str, Any]:
    own_name = (entry.night_name or entry.player.name) if entry.player else entry.typed_name
    return {
        "event_id": entry.tournament_id,
        "name": entry.final_name or own_name,
        "status": entry.status,
    }


def copy_tournaments(apps: Any, schema_editor: Any) -> None:
    stages = apps.get_model("gamehall.NightStage").objects.using(schema_editor.connection.alias)
    of_event = partial(of_tournament, dict(stages.values_list("key", "night")))
    labels = "chess_tournaments.Tournament", "chess_tournaments.Entry"
    copy_rows(apps, schema_editor, *labels, of_event, of_entry)


class Migration(migrations.Migration):
    dependencies = [
        ("chess_tournaments", "0002_final_names"),
        ("gamehall", "0011_nights_are_events"),
    ]

    operations = [
        migrations.RunPython(copy_tournaments),
        migrations.RemoveConstraint("entry", "one_tournament_entry"),
        migrations.AlterModelOptions("entry", {}),
        *inherit("entry", "events.entrant", ENTRANT_FIELDS),
        *inherit("tournament", "events.event", [*EVENT_FIELDS, "feed_key", "takes_entries"]),
        migrations.AlterModelOptions(
            "tournament",
            {"verbose_name": "chess tournament", "verbose_name_plural": "chess tournaments"},
        ),
    ]
