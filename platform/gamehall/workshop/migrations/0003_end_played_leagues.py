"""Marks the leagues that were entered, and fixes the tables of those that were played out."""

from typing import Any

from django.db import migrations
from django.db.models import Count


def end_played_leagues(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    for league in apps.get_model("workshop", "League").objects.using(database):
        entries = list(league.entries.select_related("player").annotate(played=Count("scores")))
        trial_count = len(league.maps) * league.seeds_per_map
        has_started = league.seed is not None
        league.was_entered = bool(entries) or has_started or league.round > 1
        league.has_ended = has_started and all(
            entry.played == trial_count or entry.player.banned for entry in entries
        )
        league.save(update_fields=["was_entered", "has_ended"])
        for entry in entries:
            if league.has_ended and entry.played == trial_count:
                entry.is_final, entry.final_name = True, entry.player.name
                entry.save(update_fields=["is_final", "final_name"])


class Migration(migrations.Migration):
    dependencies = [("workshop", "0002_kept_versions_and_ended_leagues")]

    operations = [migrations.RunPython(end_played_leagues, migrations.RunPython.noop)]
