from typing import Any

from django.db import migrations, models
from django.utils import timezone

from gamehall.events.migrations._adoption import copy_rows, inherit

EVENT_FIELDS = ["code", "title", "host", "classroom", "origin", "created", "changed", "locked"]


def of_night(night: Any) -> dict[str, Any]:
    unfinished = night.stages.filter(status__in=["waiting", "running"])
    abandoned = not (night.host_id or night.classroom_id) and unfinished.exists()
    if abandoned:
        unfinished.filter(status="waiting").update(status="skipped")
    played = night.stages.filter(starters__gt=0).exists()
    return {
        "owner_id": night.host_id,
        "origin": night.origin,
        "locked": night.locked,
        "played": played,
        "abandoned": abandoned,
        # A night had no expiry, so that of one in which nothing was played counts from now.
        "updated": (night.changed or night.created) if played else timezone.now(),
        "ended": None if unfinished.exists() else night.changed or night.created,
    }


def of_entrant(entrant: Any) -> dict[str, Any]:
    return {
        "event_id": entrant.night_id,
        "name": (entrant.alias or entrant.player.name) if entrant.player else "",
        "name_locked": bool(entrant.alias),
        "status": "removed" if entrant.removed else "playing",
    }


def copy_nights(apps: Any, schema_editor: Any) -> None:
    copy_rows(apps, schema_editor, "gamehall.Night", "gamehall.Entrant", of_night, of_entrant)


class Migration(migrations.Migration):
    dependencies = [("gamehall", "0010_no_database_defaults"), ("events", "0001_initial")]

    operations = [
        migrations.RunPython(copy_nights),
        migrations.AlterField(
            "placing",
            "entrant",
            models.ForeignKey("events.entrant", models.CASCADE, related_name="placings"),
        ),
        migrations.DeleteModel("Entrant"),
        *inherit("night", "events.event", [*EVENT_FIELDS, "refuses_scripts"]),
        migrations.AlterModelOptions(
            "night", {"verbose_name": "game night", "verbose_name_plural": "game nights"}
        ),
    ]
