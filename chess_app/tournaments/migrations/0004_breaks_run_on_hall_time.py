from typing import Any

from django.db import migrations, models


def keep_rounds_due(apps: Any, schema_editor: Any) -> None:
    """A break that was running at the stop is over."""
    tournaments = apps.get_model("chess_tournaments", "Tournament").objects
    waiting = tournaments.using(schema_editor.connection.alias).exclude(next_round_at=None)
    waiting.update(next_round_ms=0)


class Migration(migrations.Migration):
    dependencies = [("chess_tournaments", "0003_tournaments_are_events")]

    operations = [
        migrations.AddField(
            "tournament",
            "next_round_ms",
            models.BigIntegerField(db_index=True, editable=False, null=True),
        ),
        migrations.RunPython(keep_rounds_due, migrations.RunPython.noop),
        migrations.RemoveField("tournament", "next_round_at"),
    ]
