from typing import Any

from django.db import migrations, models
from django.db.models import Max

from gamehall.events.migrations._adoption import copy_rows, inherit


def of_league(league: Any) -> dict[str, Any]:
    updated = league.entries.aggregate(last=Max("handed_in"))["last"] or league.created
    return {
        "owner_id": league.host_id,
        "played": league.was_entered,
        "abandoned": league.has_ended and not (league.host_id or league.classroom_id),
        "updated": updated,
        "ended": updated if league.has_ended else None,
    }


def of_entry(entry: Any) -> dict[str, Any]:
    return {
        "event_id": entry.league_id,
        "name": (entry.final_name or entry.player.name) if entry.player else "",
        "status": "removed" if entry.league.has_ended and not entry.is_final else "playing",
    }


def copy_leagues(apps: Any, schema_editor: Any) -> None:
    copy_rows(apps, schema_editor, "workshop.League", "workshop.Bot", of_league, of_entry)


class Migration(migrations.Migration):
    dependencies = [("workshop", "0003_end_played_leagues"), ("gamehall", "0011_nights_are_events")]

    operations = [
        migrations.RenameModel("Entry", "Bot"),
        migrations.RunPython(copy_leagues),
        migrations.RemoveConstraint("bot", "one_league_entry"),
        migrations.AlterField("bot", "handed_in", models.DateTimeField(null=True)),
        migrations.AlterModelOptions("bot", {}),
        *inherit("bot", "events.entrant", ["league", "player", "is_final", "final_name"]),
        *inherit(
            "league",
            "events.event",
            ["code", "title", "host", "classroom", "was_entered", "has_ended", "created"],
        ),
        migrations.AlterModelOptions(
            "league", {"verbose_name": "bot league", "verbose_name_plural": "bot leagues"}
        ),
    ]
